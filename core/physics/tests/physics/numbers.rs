//! Fixed-point arithmetic and cell look-up, against wide integers.

use fastrand::Rng;
use surefoot::{Body, Fx, Grid, ParseFxError, Point, Rect, Size, fx};

#[test]
fn arithmetic_equals_wide_integers_saturated_and_is_symmetric() {
    let rng = &mut Rng::with_seed(3);
    let ends = [i32::MIN, -i32::MAX, -65_536, -1, 0, 1, 65_536, i32::MAX];
    let mut number = || {
        Fx::from_bits(if rng.bool() {
            rng.choice(ends).unwrap()
        } else {
            rng.i32(..) >> rng.u32(..32)
        })
    };
    let saturated =
        |wide: i128| Fx::from_bits(wide.clamp((-i32::MAX).into(), i32::MAX.into()) as i32);
    for _ in 0..200_000 {
        let (a, b) = (number(), number());
        let (wide_a, wide_b) = (i128::from(a.to_bits()), i128::from(b.to_bits()));
        assert_eq!(a + b, saturated(wide_a + wide_b));
        assert_eq!(a - b, saturated(wide_a - wide_b));
        assert_eq!(a * b, saturated(wide_a * wide_b / 65_536));
        assert_eq!(
            (-a * b, -a + -b, (-a).trunc()),
            (-(a * b), -(a + b), -a.trunc())
        );
        assert_eq!(Fx::from_int(a.trunc()) + a.fract(), a);
    }
}

#[test]
fn literals_and_text_give_the_same_number() {
    assert_eq!(fx!(-5.5).to_bits(), -11 << 15);
    assert_eq!(fx!(12 / 256).to_bits(), 12 << 8);
    assert_eq!("-0.1".parse(), Ok(-fx!(0.1)));
    assert_eq!(fx!(0.1).to_string(), "0.1");
    assert_eq!(Fx::from_int(40_000), Fx::MAX);
}

#[test]
fn every_fraction_is_written_as_briefly_as_reads_back_the_same() {
    for bits in (0..1 << 16).flat_map(|bits| [bits, -i32::MAX + bits]) {
        let number = Fx::from_bits(bits);
        let text = number.to_string();
        let is_same = |text: &String| text.parse() == Ok(number.to_fixed());
        let shortest = (0..6)
            .map(|digits| format!("{number:.digits$}"))
            .find(is_same);
        assert_eq!(text.parse(), Ok(number));
        assert!(
            is_same(&text) && text.len() == shortest.unwrap().len(),
            "{text}"
        );
    }
    assert_eq!(
        format!(
            "{:6}|{:+}|{:?}|{:.2}|{:.20}",
            fx!(-1.5),
            fx!(2),
            fx!(0.25),
            fx!(9.996),
            Fx::MIN
        ),
        "  -1.5|+2|0.25|10.00|-32767.999984741"
    );
}

#[test]
fn text_is_read_to_the_nearest_number_or_refused() {
    for text in [
        "0",
        "+0.3",
        "-0.1",
        ".5",
        "7.",
        "0.999999",
        "32767.99998",
        "1.2345678901",
    ] {
        assert_eq!(text.parse(), Ok(Fx::from_fixed(text.parse().unwrap())));
    }
    for text in [
        "",
        "-",
        ".",
        "1.2.3",
        "1e3",
        "32768",
        "32767.999999",
        "--1",
        "-+1",
    ] {
        assert_eq!(text.parse::<Fx>(), Err(ParseFxError), "{text}");
    }
}

#[test]
fn approach_stops_at_its_target() {
    assert_eq!(fx!(1).approach(fx!(2), fx!(0.75)), fx!(1.75));
    assert_eq!(fx!(1).approach(fx!(0.5), fx!(0.75)), fx!(0.5));
}

#[test]
fn a_tile_is_from_4_to_256_pixels_a_side() {
    assert!(Grid::new(4, 256).is_some());
    assert_eq!((Grid::new(3, 16), Grid::new(16, 257)), (None, None));
}

#[test]
fn a_body_overlaps_what_its_rectangle_does_to_the_ends_of_the_range() {
    let edges = [i32::MIN, -5, -4, 0, 3, 4, i32::MAX - 2, i32::MAX];
    for [at, from, to] in (0..512).map(|n| [n & 7, n >> 3 & 7, n >> 6].map(|index| edges[index])) {
        let across = Rect {
            left: from,
            top: 0,
            right: to,
            bottom: 1,
        };
        let down = Rect {
            left: 0,
            top: from,
            right: 1,
            bottom: to,
        };
        for (corner, area) in [(Point::new(at, 0), across), (Point::new(0, at), down)] {
            let body = Body::new(corner, Size::new(4, 4));
            assert_eq!(
                body.overlaps(area),
                body.rect().overlaps(area),
                "{corner:?} in {area:?}"
            );
        }
    }
}

#[test]
fn touching_rectangles_do_not_overlap() {
    let square = |x, y| Rect::new(Point::new(x, y), Size::new(4, 4));
    assert!(square(0, 0).overlaps(square(3, -3)));
    assert!(!square(0, 0).overlaps(square(4, 0)) && !square(0, 0).overlaps(square(0, -4)));
    assert!(!square(0, 0).overlaps(Rect::new(Point::new(1, 1), Size::new(0, 2))));
}
