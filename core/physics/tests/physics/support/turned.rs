//! A world on its side or upside down, and bodies that stand in it likewise.

use surefoot::{Body, Contact, Moved, Obstacle, Point, Rect, Side, Size};

use super::world::{World, rotated_rect, rotated_side, rotated_solid, size_of};

/// A world after some quarter turns clockwise.
pub(crate) struct Turned {
    pub(crate) world: World,
    turns: usize,
}

impl Turned {
    pub(crate) fn new(world: &World, turns: usize) -> Self {
        let world = (0..turns).fold(world.clone(), |world, _| world.rotated());
        Self { world, turns }
    }

    fn of<T>(&self, thing: T, quarter: impl Fn(T) -> T) -> T {
        (0..self.turns).fold(thing, |thing, _| quarter(thing))
    }

    pub(crate) fn rect(&self, rect: Rect) -> Rect {
        self.of(rect, rotated_rect)
    }

    pub(crate) fn point(&self, point: Point) -> Point {
        self.of(point, |Point { x, y }| Point::new(-y, x))
    }

    /// The twin of a body that has not yet moved.
    pub(crate) fn body(&self, body: &Body) -> Body {
        let rect = self.rect(body.rect());
        let mut twin = Body::new(rect.corner(), size_of(rect));
        twin.set_down(self.of(Side::Down, rotated_side));
        (twin.layers, twin.assists) = (body.layers, body.assists);
        twin
    }

    pub(crate) fn follow_solids(&mut self, world: &World) {
        let turned = |solid: &_| self.of(*solid, |solid| rotated_solid(&solid));
        self.world.solids = world.solids.iter().map(turned).collect();
    }

    /// Only its cell is the world's. The rest is the body's own, and stays.
    pub(crate) fn contact(&self, contact: Option<Contact>) -> Option<Contact> {
        let mut contact = contact?;
        if let Obstacle::Tile(cell) = &mut contact.obstacle {
            *cell = self.rect(Rect::new(*cell, Size::new(1, 1))).corner();
        }
        Some(contact)
    }

    pub(crate) fn assert_same(
        &self,
        (body, mut moved): (&Body, Moved),
        (twin, twin_moved): (&Body, Moved),
    ) {
        for contact in [&mut moved.wall, &mut moved.ceiling, &mut moved.floor] {
            *contact = self.contact(*contact);
        }
        let own = |body: &Body| (body.velocity, body.remainder(), body.is_grounded());
        assert_eq!(
            (self.rect(body.rect()), own(body), moved),
            (twin.rect(), own(twin), twin_moved)
        );
    }
}
