use super::shapes::{CAPITAL_HEIGHT, INK, Rgb, STONE_RADIUS, Shape, WOOD};

pub(super) fn draw(width: usize, height: usize, title: &str, shapes: &[Shape]) -> String {
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        escape(title),
        hex(WOOD)
    );
    svg.extend(shapes.iter().map(element));
    svg + "</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Line { through, width, colour } => {
            let points: Vec<_> = through.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
            format!(
                "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\"/>\n",
                points.join(" "),
                hex(*colour)
            )
        }
        Shape::Disc { centre: (x, y), radius, colour } => {
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.1}\" fill=\"{}\"/>\n", hex(*colour))
        }
        Shape::Stone { centre: (x, y), colour } => format!(
            "<circle class=\"{} stone\" cx=\"{x}\" cy=\"{y}\" r=\"{:.1}\" fill=\"{}\" \
             stroke=\"{}\"/>\n",
            if *colour == INK { "black" } else { "white" },
            STONE_RADIUS - 0.5,
            hex(*colour),
            hex(INK)
        ),
        Shape::Text { centre: (x, y), height, text, colour } => format!(
            "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{:.1}\" fill=\"{}\">{}</text>\n",
            y + height / 2.0,
            height / CAPITAL_HEIGHT,
            hex(*colour),
            escape(text)
        ),
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML has no way to write the last two characters.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
