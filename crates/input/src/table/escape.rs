//! Writing a cell so that it reads back as the same text.

/// A cell of a comma-separated file. Text that a spreadsheet would run as a formula gets an apostrophe.
pub fn escaped(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
    let text = if is_formula { format!("'{text}") } else { text };
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
