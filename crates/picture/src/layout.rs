//! Choosing the size of a square, and placing panels and captions on the paper.

use tiny_skia::Point;

use crate::drawing::{Drawing, Grid};
use crate::frame::Frame;
use crate::network::Plan;
use crate::{
    Board, Chart, Field, Film, Scene, Sketch, View, cells, field, links, map, squares, text,
};

const LARGEST_SQUARE: u32 = 96;
const LINE_SPACING: f32 = 1.35;
/// Under a narrow board a caption may still be this many font sizes wide.
const NARROWEST_CAPTION: f32 = 18.0;
const NARROWEST_IN_STRIP: f32 = 9.0;

/// Bounds on a drawing, in pixels.
#[derive(Clone, Copy)]
pub struct Paper {
    pub longest_side: f32,
    pub area: f32,
}

pub fn draw(scene: &Scene, paper: Paper) -> Drawing {
    let share = Paper { area: paper.area / scene.panels.len() as f32, ..paper };
    let skeleton = |panel: &crate::Panel| {
        if let View::Map(map) = &panel.view { Some(map.skeleton()) } else { None }
    };
    let skeletons: Vec<_> = scene.panels.iter().map(skeleton).collect();
    let subjects = scene.panels.iter().zip(&skeletons).map(|(panel, skeleton)| match &panel.view {
        View::Map(map) => {
            Subject::Map(map::Plan::new(map, skeleton.as_ref().expect("made above"), share))
        }
        View::Board(board) => Subject::Board(board),
        View::Sketch(sketch) => Subject::Sketch(sketch),
        View::Cells(cells) => Subject::Cells(cells::Plan::new(cells)),
        View::Chart(chart) => Subject::Chart(chart, chart.size()),
        View::Field(field) => Subject::Field(field.board(), field),
        View::Film(film) => Subject::Film(film.start.board(), film),
        View::Graph(graph) => Subject::Graph(Plan::new(graph, share)),
    });
    let subjects: Vec<_> = subjects.collect();
    let mut sheets =
        (2..=LARGEST_SQUARE).rev().map(|square| Sheet::new(scene, &subjects, square as f32));
    let sheet = sheets.find(|sheet| sheet.room_on(paper) >= 1.0);
    let sheet = sheet.unwrap_or_else(|| Sheet::new(scene, &subjects, 1.0));

    let mut drawing = Drawing::default();
    (drawing.width, drawing.height) = sheet.size();
    drawing.scale = sheet.room_on(paper).min(1.0);
    drawing.title = title(scene);
    let mut top = 0.0;
    for row in sheet.rows() {
        for (column, plate) in row.iter().enumerate() {
            plate.draw(&mut drawing, (column as f32 + 0.5) * sheet.column_width, top);
        }
        top += row_height(row);
    }
    drawing
}

/// The captions on one line, free of control characters.
fn title(scene: &Scene) -> String {
    let captions = scene.panels.iter().map(|panel| text::wrap(&panel.caption, |_| true).join(" "));
    captions.filter(|caption| !caption.is_empty()).collect::<Vec<_>>().join("; ")
}

/// A scene measured for one size of square.
struct Sheet<'a> {
    plates: Vec<Plate<'a>>,
    columns: usize,
    column_width: f32,
}

impl<'a> Sheet<'a> {
    fn new(scene: &Scene, subjects: &'a [Subject], square: f32) -> Self {
        let panels = scene.panels.iter().zip(subjects);
        let plates: Vec<_> =
            panels.map(|(panel, subject)| Plate::new(&panel.caption, subject, square)).collect();
        let column_width = plates.iter().map(Plate::width).fold(1.0, f32::max).ceil();
        Self { plates, columns: scene.panels_in_row(), column_width }
    }

    fn rows(&self) -> impl Iterator<Item = &[Plate<'a>]> {
        self.plates.chunks(self.columns)
    }

    fn size(&self) -> (f32, f32) {
        (self.columns as f32 * self.column_width, self.rows().map(row_height).sum::<f32>().max(1.0))
    }

    /// How many times the sheet could grow and still fit.
    fn room_on(&self, paper: Paper) -> f32 {
        let (width, height) = self.size();
        (paper.longest_side / width.max(height)).min((paper.area / (width * height)).sqrt())
    }
}

fn row_height(row: &[Plate]) -> f32 {
    row.iter().map(Plate::height).fold(0.0, f32::max).ceil()
}

/// What a panel shows. A graph is laid out once, as its size does not follow the squares'.
enum Subject<'a> {
    Board(&'a Board),
    Sketch(&'a Sketch),
    Cells(cells::Plan<'a>),
    Chart(&'a Chart, (f32, f32)),
    Field(Board, &'a Field),
    Film(Board, &'a Film),
    Graph(Plan<'a>),
    Map(map::Plan<'a>),
}

enum Diagram<'a> {
    Board(Frame<'a>),
    Sketch(&'a Sketch),
    Cells(cells::Measured<'a>),
    Chart(&'a Chart),
    Graph(&'a Plan<'a>),
    Map(&'a map::Plan<'a>),
}

/// A panel measured for one size of square.
struct Plate<'a> {
    diagram: Diagram<'a>,
    /// With its margins.
    diagram_width: f32,
    diagram_height: f32,
    subject: &'a Subject<'a>,
    /// The lines of each caption. Only a film has several, which take turns.
    captions: Vec<Vec<String>>,
    caption_size: f32,
}

impl<'a> Plate<'a> {
    fn new(caption: &str, subject: &'a Subject, square: f32) -> Self {
        let (diagram_width, diagram_height, measure, caption_size, diagram) = match subject {
            &Subject::Board(board) => Self::measure(board, square),
            &Subject::Sketch(sketch) => {
                let [width, height] = sketch.size();
                (width, height, 0.9 * width, 32.0, Diagram::Sketch(sketch))
            }
            Subject::Cells(plan) => {
                let grid = plan.measure(square);
                (
                    grid.width(),
                    grid.height(),
                    grid.inner_width(),
                    grid.label_size,
                    Diagram::Cells(grid),
                )
            }
            &Subject::Chart(chart, (width, height)) => {
                (width, height, 0.9 * width, 32.0, Diagram::Chart(chart))
            }
            Subject::Field(board, _) | Subject::Film(board, _) => Self::measure(board, square),
            Subject::Map(plan) => {
                let size = (plan.width / 54.0).max(32.0);
                (plan.width, plan.height, 0.9 * plan.width, size, Diagram::Map(plan))
            }
            Subject::Graph(plan) => {
                let size = (plan.width / 54.0).max(32.0);
                (plan.width, plan.height, 0.9 * plan.width, size, Diagram::Graph(plan))
            }
        };
        let caption_size = caption_size.round();
        let narrowest =
            if let Subject::Field(..) = subject { NARROWEST_IN_STRIP } else { NARROWEST_CAPTION };
        let measure = measure.max(narrowest * caption_size);
        let captions = match subject {
            Subject::Film(_, film) => field::captions_animated(film, caption),
            _ => vec![caption],
        };
        let wrap = |caption| text::wrap(caption, |line| text::width(line, caption_size) <= measure);
        let captions = captions.into_iter().map(wrap).collect();
        Self { diagram, diagram_width, diagram_height, subject, captions, caption_size }
    }

    /// A board's width and height, and its caption's width and font size.
    fn measure(board: &'a Board, square: f32) -> (f32, f32, f32, f32, Diagram<'a>) {
        let frame = Frame::new(board, square);
        let width = frame.width() + 2.0 * frame.side_margin();
        let height = frame.top_margin() + frame.height() + frame.bottom_margin();
        (width, height, frame.width(), frame.label_size * 1.2, Diagram::Board(frame))
    }

    fn width(&self) -> f32 {
        let lines = self.captions.iter().flatten().map(|line| text::width(line, self.caption_size));
        let caption = lines.fold(0.0, f32::max) + 2.0 * self.caption_size;
        caption.max(self.diagram_width)
    }

    fn baseline(&self, line: usize) -> f32 {
        self.diagram_height + (1.1 + line as f32 * LINE_SPACING) * self.caption_size
    }

    fn height(&self) -> f32 {
        self.baseline(self.captions.iter().map(Vec::len).max().unwrap_or(0))
            - 0.7 * self.caption_size
    }

    fn draw(&self, drawing: &mut Drawing, middle: f32, top: f32) {
        let corner =
            |width: f32, top: f32| Point::from_xy((middle - width / 2.0).round(), top.round());
        let caption = |drawing: &mut Drawing, number: usize| {
            for (index, line) in self.captions[number].iter().enumerate() {
                text::draw(drawing, line, middle, top + self.baseline(index), self.caption_size);
            }
        };
        match &self.diagram {
            Diagram::Sketch(sketch) => sketch.draw(drawing, corner(self.diagram_width, top)),
            Diagram::Cells(grid) => grid.draw(drawing, middle, top),
            Diagram::Chart(chart) => chart.draw(drawing, middle, top),
            Diagram::Board(frame) => {
                let corner = corner(frame.width(), top + frame.top_margin());
                let grid = Grid { corner, square: frame.square };
                match self.subject {
                    Subject::Film(_, film) => {
                        field::draw_ground(drawing, &film.start, frame, grid);
                        return field::animate(drawing, film, grid, caption);
                    }
                    Subject::Field(_, field) => {
                        field::draw_ground(drawing, field, frame, grid);
                        field::draw_play(drawing, field, grid);
                    }
                    _ => {
                        squares::draw_ground(drawing, frame.board, grid);
                        links::draw(drawing, frame.board, grid);
                        squares::draw_pieces(drawing, frame.board, grid);
                        frame.draw(drawing, grid);
                    }
                }
            }
            Diagram::Map(plan) => plan.draw(drawing, corner(plan.width, top)),
            Diagram::Graph(plan) => plan.draw(drawing, corner(plan.width, top)),
        }
        caption(drawing, 0);
    }
}
