//! Typing, pasting or opening one's own graph.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::Invalid;
use crate::graph::read::{DecimalMark, Form, NoEdge, Options, read};
use crate::lesson::Subject;
use crate::route::is_far_too_long;
use crate::saves::Store;
use crate::ui::browser::files::read_chosen;
use crate::ui::browser::{pace, storage::Local};
use crate::ui::components::controls::folded;
use crate::ui::components::fields::{select, typed};
use crate::ui::components::text::{alert, group, paragraph};

const SAMPLE: &str = "A B 4\nA C 2\nB C 5\nB D 10\nC E 3\nD E 4\nD F 11\nE F 6\n";
const STORAGE_KEY: &str = "graph:text";
/// The last graph that was read here, by which a reload is told from someone else's link.
const LAST_READ_KEY: &str = "graph:read";
const OPTIONS_KEY: &str = "graph:options";
/// A text box chokes on more, and it would crowd saved games out of storage.
const LONGEST_SHOWN: usize = 200_000;
/// Longer text is read when the typing pauses.
const LONGEST_READ_AT_ONCE: usize = 2000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Subject,
    pub on_study: Callback<Subject>,
    pub is_shown: bool,
}

pub enum Edit {
    Text(String),
    Opened(Result<String, Invalid>),
    Form(Form),
    NoEdge(NoEdge),
    DecimalMark(DecimalMark),
    Read,
}

pub struct Editor {
    text: String,
    options: Options,
    account: Result<Vec<String>, Invalid>,
    pause: Option<Timeout>,
}

/// The user's text, as opposed to that of a link's graph.
fn own_text() -> String {
    Local.read(STORAGE_KEY).unwrap_or_else(|| SAMPLE.to_owned())
}

impl Component for Editor {
    type Message = Edit;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut options =
            Local.read(OPTIONS_KEY).and_then(|text| Options::from_names(&text)).unwrap_or_default();
        let mut text = own_text();
        let mut account = Ok(Vec::new());
        // A link's graph is shown as it was typed here, if it was. It replaces nothing until edited.
        if let Subject::Own(graph) = &context.props().first {
            let listed = graph.to_edge_list();
            match read(&text, options) {
                Ok(reading) if reading.graph == **graph => account = Ok(reading.account),
                reading if Local.read(LAST_READ_KEY).as_ref() == Some(&listed) => {
                    account = reading.map(|_| Vec::new())
                }
                _ => (text, options) = (listed, Options::default()),
            }
        }
        Self { text, options, account, pause: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().is_shown && !old.is_shown {
            context.link().send_message(Edit::Read);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, edit: Edit) -> bool {
        let is_edit = !matches!(edit, Edit::Read);
        if matches!(edit, Edit::Opened(Ok(_))) {
            self.options = Options::default();
        }
        match edit {
            Edit::Opened(Err(problem)) => {
                self.account = Err(problem);
                return true;
            }
            Edit::Text(text) | Edit::Opened(Ok(text)) => {
                if text.len() <= LONGEST_SHOWN {
                    Local.write(STORAGE_KEY, &text);
                }
                self.text = text;
            }
            Edit::Form(form) => self.options.form = form,
            Edit::NoEdge(no_edge) => self.options.no_edge = no_edge,
            Edit::DecimalMark(mark) => self.options.decimal_mark = mark,
            Edit::Read => {}
        }
        if is_edit {
            Local.write(OPTIONS_KEY, &self.options.names());
        }
        let scope = context.link().clone();
        self.pause = (is_edit && self.text.len() > LONGEST_READ_AT_ONCE)
            .then(|| Timeout::new(250, move || scope.send_message(Edit::Read)));
        if self.pause.is_none() && context.props().is_shown {
            self.account = read(&self.text, self.options).map(|reading| {
                if !is_far_too_long(&reading.graph) && self.text == own_text() {
                    Local.write(LAST_READ_KEY, &reading.graph.to_edge_list());
                }
                context.props().on_study.emit(Subject::Own(Rc::new(reading.graph)));
                reading.account
            });
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if !context.props().is_shown {
            return group("", Vec::new());
        }
        let (scope, opener) = (context.link(), context.link().clone());
        let onchange = move |choice: Event| {
            let opener = opener.clone();
            pace::spawn(Box::pin(async move {
                opener.send_message(Edit::Opened(read_chosen(&choice).await?));
                Some(())
            }));
        };
        let account = match &self.account {
            _ if self.pause.is_some() => paragraph("working", "Reading…"),
            Ok(account) => paragraph("muted", &account.join(" ")),
            Err(problem) => group(
                "",
                vec![
                    alert(&problem.0),
                    paragraph("muted", "The picture is of the last graph that could be read."),
                ],
            ),
        };
        let overrides = vec![
            select("Read it as", self.options.form, scope.callback(Edit::Form)),
            select("In a matrix, no edge is", self.options.no_edge, scope.callback(Edit::NoEdge)),
            select("Decimal mark", self.options.decimal_mark, scope.callback(Edit::DecimalMark)),
        ];
        let (value, placeholder) = match self.text.len() {
            ..=LONGEST_SHOWN => (self.text.clone(), "A B 4"),
            _ => (String::new(), "This graph is too long to show here. Typing starts a new one."),
        };
        html! {
            <div class="editor">
                <label class="caption" for="graph">{"Edges, or a distance matrix"}</label>
                <textarea id="graph" rows="7" wrap="off" spellcheck="false" autocapitalize="off" {value} {placeholder}
                    aria-invalid={self.account.is_err().then_some("true")} aria-describedby="account"
                    oninput={typed(&scope.callback(Edit::Text))} />
                <div id="account" aria-live="polite">{account}</div>
                <label class="button">{"Open a file"}<input class="for-readers" type="file" {onchange} /></label>
                {folded("Read it differently", false, overrides)}
            </div>
        }
    }
}
