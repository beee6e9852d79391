//! Finding the routes for one word of a word search.
//!
//! There are few enough straight lines to try them all: every direction from every start cell.
//! A line fits if it is long enough, and each of its cells is empty or already has the right tile.
//! With CAT on the board, and words running only across or down, TOE has three routes:
//!
//! ```text
//! C A T      C A T      C A T
//! . . O      T O E      . . .
//! . . E      . . .      T O E
//! ```

use super::route::{PlacedTile, Route, RouteRequest};
use crate::board::rays;
use crate::generate::pool::TileId;
use crate::generate::random::Random;

/// The straight routes for a word, in random order. The steps taken are added to `steps`.
pub(super) fn straight_routes(
    request: &RouteRequest<'_>,
    random: &mut Random,
    steps: &mut u64,
) -> Vec<Route> {
    let mut routes = Vec::new();
    let mut route = Route::new();
    for start in request.start_cells(random) {
        for ray in rays(request.pool.size, request.movement, start) {
            route.clear();
            if spell_along(ray, request, &mut route, random) {
                routes.push(route.clone());
            }
            *steps += 1 + route.len() as u64;
        }
    }
    random.shuffle(&mut routes);
    routes
}

/// Adds the cells of `ray` to `route` for as long as the word fits. Returns whether all of it did.
fn spell_along(
    mut ray: impl Iterator<Item = usize>,
    request: &RouteRequest<'_>,
    route: &mut Route,
    random: &mut Random,
) -> bool {
    let mut position = 0;
    while let Some(fitting) = request.tiles_at.get(position) {
        if fitting.is_empty() {
            return false;
        }
        let Some(cell) = ray.next() else { return false };
        let tile = match request.tile_on(cell, route) {
            Some(tile) if fitting.contains(&tile) => tile,
            Some(_) => return false,
            None => choose_tile(fitting, random),
        };
        route.push(PlacedTile { cell, tile });
        position += request.pool.letters(tile).len();
    }
    true
}

/// One of `tiles`. There is usually only one, and then no random number is drawn.
fn choose_tile(tiles: &[TileId], random: &mut Random) -> TileId {
    if let [only] = *tiles { only } else { random.pick(tiles) }
}
