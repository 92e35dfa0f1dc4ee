//! Draws the map as it ends, its flow field, and every unit's trail.

use crate::support::svg::{outline, points};
use crate::{BASE, CLICKED_WALL, Game, MARSH, NORTH_DOOR, ROAD, SOUTH_DOOR, Walker};
use pathseek::grid::Cell;

pub fn draw(game: &Game) -> String {
    let map = game.search.moves().grid();
    let (width, height) = (map.grid().width(), map.grid().height());
    let fill = |colour, is_filled: &dyn Fn(Cell) -> bool| {
        let shape = outline(map.grid(), is_filled);
        format!("<path fill=\"{colour}\" shape-rendering=\"crispEdges\" d=\"{shape}\"/>\n")
    };
    let ground = [
        fill("#e7d8b1", &|cell| map.cost(cell) == Some(ROAD)),
        fill("#bae6fd", &|cell| map.cost(cell) == Some(MARSH)),
        fill("#334155", &|cell| map.cost(cell).is_none()),
        fill("#b45309", &|cell| cell == NORTH_DOOR),
        fill("#fcd34d", &|cell| cell == SOUTH_DOOR),
        fill("#a855f7", &|cell| cell == CLICKED_WALL),
        fill("#15803d", &|cell| cell == BASE),
    ];
    let pointer = |(&(x, y), _): (&Cell, f64)| {
        let &(next_x, next_y) = game.field.parent(&(x, y))?;
        let [dx, dy] =
            [(next_x, x), (next_y, y)].map(|(to, from)| (to as f32 - from as f32) * 0.35);
        Some(format!("M{x} {y}l{dx} {dy}"))
    };
    let trail = |colour, unit: &Walker| {
        let ((x, y), points) = (unit.trail[0], points(&unit.trail));
        format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\".25\" fill=\"{colour}\"/>\
             <polyline stroke=\"{colour}\" points=\"{points}\"/>\n"
        )
    };
    let creeps = game.creeps.iter().map(|creep| trail("#dc2626", creep));
    let others = [
        trail("#7e22ce", &game.builder),
        trail("#2563eb", &game.scout),
    ];
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="800">
<rect width="{width}" height="{height}" fill="#f0fdf4"/>
{ground}<g transform="translate(.5 .5)" fill="none" stroke-width=".12" stroke-linejoin="round">
<path stroke="#94a3b8" stroke-width=".06" d="{field}"/>
{trails}</g>
</svg>
"##,
        ground = ground.concat(),
        field = game.field.iter().filter_map(pointer).collect::<String>(),
        trails = creeps.chain(others).collect::<String>(),
    )
}
