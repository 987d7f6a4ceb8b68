//! A puzzle's QR code, which is also a link.

use qrcodegen::{QrCode, QrCodeEcc};

use super::flow::Flow;
use super::page::{Align, Column, Ink, Link, Target};
use super::tags::{ROOT, Tag};
use super::{MM, Task};
use crate::draw::Point;
use crate::words::say;

/// The least width of a module that phones read from a photocopy.
pub const MODULE: f64 = 0.42 * MM;

pub struct Qr<'a> {
    code: QrCode,
    url: &'a str,
}

impl<'a> Qr<'a> {
    pub fn of(task: &'a Task) -> Option<Self> {
        let url = task.url.as_ref()?;
        let code = QrCode::encode_text(url, QrCodeEcc::Low).ok()?;
        Some(Self { code, url })
    }

    pub fn width(&self) -> f64 {
        f64::from(self.code.size()) * MODULE
    }

    /// With a blank module above it and below it.
    pub fn height(&self) -> f64 {
        self.width() + 2.0 * MODULE
    }

    /// Puts it at the end of a column.
    pub fn put(&self, flow: &mut Flow, column: Column, top: f64) {
        let width = self.width();
        let purpose = say!(flow.job.words, "print-qr", url = self.url);
        let at = Point::new(column.x(width, Align::End), top + MODULE);
        let element = flow.element(Tag::Link, ROOT);
        let figure = flow.element(Tag::Figure(purpose.clone()), element);
        let link = Link {
            size: Point::new(width, width),
            target: Target::Web(self.url.into()),
            purpose,
        };
        flow.put(at, Ink::Code(self.code.clone(), width), Some(figure));
        flow.put(at, Ink::Link(link), Some(element));
    }
}
