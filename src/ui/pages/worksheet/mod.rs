//! The page that sets up a worksheet and previews it.

mod settings;
mod sheets;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::forms::WorksheetForm;
use crate::app::link::PageLink;
use crate::print::{PENCIL_MILLIMETRES, Worksheet};
use crate::ui::components::{Heading, Outputs, PrintButton, Share, Status};
use crate::ui::hooks::{use_address, use_form};
use settings::Settings;
use sheets::Sheets;

#[component]
pub(crate) fn WorksheetPage(PageProps { link }: &PageProps<Worksheet>) -> Html {
    let (form, on_edit) = use_form(|| WorksheetForm::of(link.clone()));
    let worksheet = form.worksheet.clone();
    use_address(&worksheet);

    let Worksheet { ref seed, ref stages, count, level, shape, .. } = worksheet;
    let mazes = use_memo((seed.clone(), stages.clone(), count, level, shape), |_| {
        worksheet.mazes().map(Rc::new).collect::<Vec<_>>()
    });
    let rating_remark =
        use_memo((mazes.clone(), level), |_| worksheet.rating_remark(mazes.iter().map(Rc::as_ref)));
    let is_too_fine = mazes.first().is_some_and(|maze| worksheet.is_too_fine(maze));
    html! {
        <div class="worksheet workbench">
            <div class="controls stack">
                <Heading title="Worksheets">
                    if !form.is_refused() {
                        <PrintButton />
                    }
                </Heading>
                <Settings form={form.clone()} {on_edit} />
                if let Some(remark) = &*rating_remark {
                    <p class="muted">{remark}</p>
                }
                if is_too_fine {
                    <p class="problem" role="alert">
                        {format!("These paths will be under {PENCIL_MILLIMETRES} mm wide, too small for a pencil. {}", worksheet.way_to_widen())}
                    </p>
                }
                <Status text={worksheet.summary()} />
                <Outputs is_refused={form.is_refused()}>
                    <div class="chips"><Share label="Share" address={worksheet.address()} /></div>
                </Outputs>
            </div>
            <Sheets worksheet={worksheet.clone()} {mazes} />
        </div>
    }
}
