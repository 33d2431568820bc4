//! The front of a cover in each design, with the ground that runs on round the back.

use super::design::{CoverColours, CoverDesign};
use super::showpiece::Showpiece;
use crate::draw::{Colour, Frame, Paint, Path, Pen, Point, point, sine_and_cosine};
use crate::maze::Shape;
use crate::maze::outline::BuiltInOutline;
use crate::print::font::Font;
use crate::print::maze_set::MazeSet;
use crate::print::sheet::{Artwork, INCH, Sheet};
use crate::print::wording::Wording;

const RAYS: usize = 14;
const RAY_COLOUR: Colour = Colour(0xffe27d);
const BANNER_SHADOW: Colour = Colour(0x8f123c);
const BUSH_COLOUR: Colour = Colour(0x5cc05a);
const GRASS_COLOUR: Colour = Colour(0x23873f);
const MOONLIGHT: Colour = Colour(0x6fd3cf);
const BADGE_COLOUR: Colour = Colour(0x1668d0);

pub(super) fn draw(sheet: &mut Sheet, trim: Frame, set: &MazeSet) {
    let whole = Frame { corner: point(0, 0), extent: sheet.size };
    let colours = set.worksheet.cover.colours();
    sheet.fill(whole, 0, colours.ground);
    let front = CoverFront { sheet, set, colours, whole, safe: trim.grown(-INCH / 2) };
    match set.worksheet.cover {
        CoverDesign::Sunshine => front.sunshine(),
        CoverDesign::Midnight => front.midnight(),
        CoverDesign::Rainbow => front.rainbow(),
    }
}

struct CoverFront<'a> {
    sheet: &'a mut Sheet,
    set: &'a MazeSet,
    colours: CoverColours,
    /// The back and the front together, with their bleed.
    whole: Frame,
    /// The part of the front that trimming cannot reach.
    safe: Frame,
}

impl CoverFront<'_> {
    /// A bright maze in a sunburst, with its characters on the grass below.
    fn sunshine(mut self) {
        let CoverColours { accent, words, walls, .. } = self.colours;
        let stage = self.band(34, 87, 100).fitting(point(1, 1));
        self.draw_rays(stage.centre());
        self.draw_grass();

        let banner = self.band(0, 27, 100);
        let radius = banner.extent.y / 5;
        self.sheet.fill(
            Frame { corner: banner.corner + point(0, radius / 4), ..banner },
            radius,
            BANNER_SHADOW,
        );
        self.sheet.fill(banner, radius, accent);
        self.write(self.band(2, 24, 88), self.set.worksheet.title_or_default(), Colour::WHITE);
        let ribbon = self.band(25, 31, 86);
        self.sheet.fill(ribbon, ribbon.extent.y / 2, Colour::WHITE);
        self.write(self.band(26, 30, 78), &self.set.subtitle(), words);

        let hero = Showpiece::nearest(self.set, 170, Shape::Square);
        let side = stage.extent.x;
        let (radius, padding) =
            if hero.is_rectangle() { (side / 12, side / 16) } else { (side / 2, side / 10) };
        self.sheet.fill(stage, radius, Colour::WHITE);
        self.sheet.artworks.push(hero.flooded(stage.grown(-padding), walls, accent));
        self.draw_characters(hero.index);
        self.draw_badge(self.corner_of(self.band(33, 87, 100), 1, 25), BADGE_COLOUR, Colour::WHITE);
        self.write_author(self.band(95, 100, 80), Colour::WHITE);
    }

    /// One fine maze on dark blue, with its route in gold.
    fn midnight(mut self) {
        let CoverColours { accent, words, .. } = self.colours;
        self.write(self.band(0, 23, 96), self.set.worksheet.title_or_default(), words);
        self.write(self.band(24, 28, 90), &self.set.subtitle(), accent);
        let hero = Showpiece::nearest(self.set, 700, Shape::Circle);
        self.sheet.artworks.push(hero.solved(self.band(31, 90, 100), MOONLIGHT, accent));
        if !self.set.worksheet.words[Wording::Subtitle].is_empty() {
            self.write(self.band(92, 95, 80), &self.set.contents(), MOONLIGHT);
        }
        self.write_author(self.band(96, 100, 80), words);
    }

    /// A maze in many colours that covers the whole book, behind a dark label.
    fn rainbow(mut self) {
        let CoverColours { card, accent, words, walls, .. } = self.colours;
        self.sheet
            .artworks
            .push(Showpiece::nearest(self.set, 1500, Shape::Hexagon).covering(self.whole, walls));
        self.draw_label(self.band(8, 47, 100));
        self.write(self.band(11, 37, 86), self.set.worksheet.title_or_default(), words);
        self.write(self.band(39, 44, 84), &self.set.subtitle(), accent);
        self.draw_badge(self.corner_of(self.band(50, 89, 100), 2, 34), Colour::WHITE, card);
        if !self.set.worksheet.words[Wording::Author].is_empty() {
            self.draw_label(self.band(92, 100, 76));
            self.write_author(self.band(94, 98, 68), words);
        }
    }

    /// A centred strip of the front. Its top, its bottom and its width are in per cent.
    fn band(&self, top: i32, bottom: i32, width: i32) -> Frame {
        let percent = Frame { corner: point(0, 0), extent: point(200, 100) };
        let corners = [point(100 - width, top), point(100 + width, bottom)];
        Frame::around(corners.map(|corner| percent.map_point(corner, self.safe)))
    }

    /// A square in one corner of a frame, counting clockwise from the top left. Its side is in per
    /// cent of the front's width.
    fn corner_of(&self, frame: Frame, corner: usize, percent: i32) -> Frame {
        let side = self.safe.extent.x * percent / 100;
        Frame::centred(frame.grown(-side / 2).corners()[corner], point(side, side))
    }

    fn write(&mut self, room: Frame, words: &str, colour: Colour) {
        self.sheet.write_display(
            room,
            words,
            Font::bold(0).sized(room.extent.y * 3 / 4).coloured(colour),
        );
    }

    fn write_author(&mut self, room: Frame, colour: Colour) {
        self.write(room, &self.set.worksheet.words[Wording::Author], colour);
    }

    fn draw_label(&mut self, place: Frame) {
        let edge = self.safe.extent.x / 80;
        self.sheet.fill(place, 4 * edge, Colour::WHITE);
        self.sheet.fill(place.grown(-edge), 3 * edge, self.colours.card);
    }

    fn draw_badge(&mut self, place: Frame, ground: Colour, words: Colour) {
        let side = place.extent.x;
        self.sheet.fill(place, side / 2, words);
        self.sheet.fill(place.grown(-side / 24), side / 2 - side / 24, ground);
        let worksheet = &self.set.worksheet;
        let count = worksheet.language.counted("mazes", worksheet.series.count);
        self.write(
            Frame::centred(place.centre() - point(0, side / 24), place.extent.scaled(0.72)),
            &count,
            words,
        );
    }

    fn draw_rays(&mut self, centre: Point) {
        let reach = f64::from(self.whole.extent.x + self.whole.extent.y);
        let far = |turn: usize| {
            let (sine, cosine) = sine_and_cosine(turn, 2 * RAYS);
            centre + Point::rounded(reach * cosine, reach * sine)
        };
        let mut pen = Pen::default();
        for ray in 0..RAYS {
            pen.polygon(&[centre, far(2 * ray), far(2 * ray + 1)]);
        }
        self.sheet.paint(self.whole, Paint::fill(RAY_COLOUR), pen.finish());
    }

    fn draw_grass(&mut self) {
        let side = self.safe.extent.x / 4;
        for (top, colour, shift) in [(84, BUSH_COLOUR, 0), (91, GRASS_COLOUR, side / 3)] {
            let level = self.band(top, 100, 100).corner.y + side / 2;
            let ground = Frame::around([point(0, level - side / 4), self.whole.far_corner()]);
            let middles = (-shift..self.whole.extent.x + side).step_by(2 * side as usize / 3);
            let bushes = middles
                .flat_map(|x| Path::pill(Frame::centred(point(x, level), point(side, side))).0);
            self.sheet.paint(self.whole, Paint::fill(colour), Path(bushes.collect()));
            self.sheet.fill(ground, 0, colour);
        }
    }

    /// The maze's own pair stand below it, and another character above. Stars stand in for any that
    /// the book lacks.
    fn draw_characters(&mut self, hero: usize) {
        let pair = Vec::from_iter(self.set.look(hero).marks.characters().into_iter().flatten());
        let other = self.set.characters().into_iter().find(|it| !pair.contains(it));
        let stage = self.band(33, 93, 100);
        for (character, corner, percent) in
            [(pair.first().copied(), 3, 34), (pair.get(1).copied(), 2, 30), (other, 0, 26)]
        {
            let place = self.corner_of(stage, corner, percent);
            match character {
                Some(character) => {
                    self.sheet.artworks.push(Artwork::in_place(character.in_colour(place), place))
                }
                None => {
                    let star = BuiltInOutline::Star.path_in(place.grown(-place.extent.x / 5));
                    let width = place.extent.x / 14;
                    self.sheet.paint(place, Paint::line(Colour::WHITE, width), star.clone());
                    self.sheet.paint(place, Paint::fill(self.colours.accent), star);
                }
            }
        }
    }
}
