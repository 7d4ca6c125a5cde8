//! Reviews as one web page, which needs no other file and runs no script.

use std::fmt::Write;

use ponnuki_records::{Mark, Picture, Record, safe_line};
use ponnuki_rules::Colour;
use ponnuki_words::{Message, coach as words};

use super::annotate::add_line;
use super::{Mistake, Review};

const HEAD: &str = r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: #f6f1e6; color: #25211b; font: 1rem/1.5 system-ui, sans-serif }
h1, h2, h3 { font-family: Georgia, serif; font-weight: 400; overflow-wrap: anywhere }
svg { width: 100%; height: auto }
.graph { background: #ddd3bd; border-radius: 8px; font-size: 16px }
.boards { display: grid; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); gap: 1rem }
figure { margin: 0 }
</style>
"#;
const WIDTH: f32 = 1000.0;

/// A page with each game's graph and mistakes under its title, after some sentences on them all.
pub fn page(summary: &[String], games: &[(String, Review)]) -> String {
    let title = text(words::page_title());
    let mut html = format!("{HEAD}<title>{title}</title></head><body><main>\n<h1>{title}</h1>\n");
    summary.iter().for_each(|sentence| _ = writeln!(html, "<p>{}</p>", escape(sentence)));
    for (title, review) in games {
        let [black, white] = Colour::BOTH.map(|colour| review.mean_loss(colour));
        _ = writeln!(html, "<h2>{}</h2>\n{}", escape(title), graph(review));
        let losses = words::mean_losses(format!("{black:.1}"), format!("{white:.1}"));
        _ = writeln!(html, "<p>{}</p>", text(losses));
        html.extend(review.ranks_message().map(|ranks| format!("<p>{}</p>\n", text(ranks))));
        _ = writeln!(html, "<p>{}</p>", text(words::reviewed_with(&review.analyst)));
        review.mistakes.iter().for_each(|mistake| html += &section(mistake));
    }
    html + "</main></body></html>\n"
}

fn text(message: Message) -> String {
    escape(&message.to_string())
}

fn escape(text: &str) -> String {
    safe_line(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn graph(review: &Review) -> String {
    let most =
        review.moves.iter().fold(10.0, |most, played| played.black_lead.abs().max(most)).ceil();
    let x = |number: usize| WIDTH * number as f32 / review.moves.len() as f32;
    let area = |fill: &str, part: fn(f32) -> f32| {
        let corner = |it: &super::ReviewedMove| {
            format!("L{:.1} {:.1}", x(it.number), -90.0 * part(it.black_lead) / most)
        };
        let corners: String = review.moves.iter().map(corner).collect();
        format!(r#"<path fill="{fill}" d="M0 0{corners}V0z"/>"#)
    };
    let flag = |mistake: &Mistake| {
        format!(
            r##"<path stroke="#a5321c" stroke-width="2" d="M{:.1} -100v200"/>"##,
            x(mistake.number)
        )
    };
    format!(
        r#"<svg class="graph" role="img" aria-label="{}" viewBox="0 -100 {WIDTH} 200">{}{}{}<text x="8" y="-80">{}</text><text x="8" y="92">{}</text></svg>"#,
        text(words::graph_label()).replace('"', "&quot;"),
        area("#333", |lead| lead.max(0.0)),
        area("#fff", |lead| lead.min(0.0)),
        review.mistakes.iter().map(flag).collect::<String>(),
        text(words::graph_black(most)),
        text(words::graph_white(most)),
    )
}

fn section(mistake: &Mistake) -> String {
    let appraisal = &mistake.appraisal;
    let figure = |caption: Message, line: &[_], crossed: Option<_>| {
        let mut record: Record = mistake.to_position();
        let root = record.root();
        add_line(&mut record, root, appraisal.colour, line);
        let end = record.end();
        if let Some(point) = crossed.filter(|&point| record.board(end).get(point).is_none()) {
            record.set_mark(end, point, Some(Mark::Cross));
        }
        let svg = Picture::new(&record, end, 1).to_svg();
        let drawing = &svg[svg.find("<svg").unwrap_or(0)..];
        format!("<figure>{drawing}<figcaption>{}</figcaption></figure>", text(caption))
    };
    format!(
        "<h3>{}</h3>\n<p>{}</p>\n<div class=\"boards\">{}{}</div>\n",
        text(words::move_heading(mistake.number)),
        escape(&mistake.explanation()),
        figure(words::figure_played(), &[appraisal.played, appraisal.reply[0]], None),
        figure(words::figure_better(), &appraisal.better, appraisal.played.point()),
    )
}
