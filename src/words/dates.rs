//! Days and months in the player's language.

use gridcade_kit::Text;
use jiff::civil::{Date, Weekday};

use super::names::printable;

/// One of the words that `phrase` lists.
fn word(text: &Text, phrase: &str, index: i8) -> &'static str {
    text.find(phrase).and_then(|list| list.split(' ').nth(index as usize)).unwrap_or_default()
}

/// The day with which a calendar's week starts.
pub(crate) fn first_weekday(text: &Text) -> Weekday {
    let number = text.find("date.first-weekday").and_then(|number| number.parse().ok());
    Weekday::from_monday_one_offset(number.unwrap_or(1)).unwrap_or(Weekday::Monday)
}

/// A weekday's short name.
pub(crate) fn weekday(text: &Text, weekday: Weekday) -> &'static str {
    word(text, "date.weekdays", weekday.to_monday_zero_offset())
}

pub(crate) fn short_month(text: &Text, day: Date) -> &'static str {
    word(text, "date.short-months", day.month() - 1)
}

/// The month and the year.
pub(crate) fn month(text: &Text, day: Date) -> String {
    text.fill("date.month", &[&word(text, "date.months", day.month() - 1), &day.year()])
}

/// The weekday, the day and the month.
pub(crate) fn long(text: &Text, day: Date) -> String {
    let month = word(text, "date.months-after-a-day", day.month() - 1);
    text.fill("date.long", &[&weekday(text, day.weekday()), &day.day(), &month])
}

/// The day, the month and the year, in digits.
pub(crate) fn numeric(text: &Text, day: Date) -> String {
    in_digits(text, "date.numeric", day)
}

/// The day and the month, in digits.
pub(crate) fn without_year(text: &Text, day: Date) -> String {
    in_digits(text, "date.without-year", day)
}

/// The [`numeric`] form of a day from a file. Text that is no date stays as it is.
pub(crate) fn of_stored(text: &Text, day: &str) -> String {
    day.parse().map_or_else(|_| printable(day), |day| numeric(text, day))
}

fn in_digits(text: &Text, phrase: &str, day: Date) -> String {
    text.fill(phrase, &[&format!("{:02}", day.day()), &format!("{:02}", day.month()), &day.year()])
}

#[cfg(test)]
mod tests {
    use gridcade_kit::Language;
    use jiff::civil::date;

    use super::*;
    use crate::words::PHRASES;

    fn text(locale: &str) -> Text {
        Text::new(Language::of_locale(locale).expect("a language"), &[PHRASES])
    }

    #[test]
    fn a_day_is_written_as_its_language_writes_it() {
        let forms =
            |locale| [long, month, numeric].map(|form| form(&text(locale), date(2027, 3, 5)));
        assert_eq!(forms("en"), ["Fri 5 March", "March 2027", "2027-03-05"]);
        assert_eq!(forms("ru"), ["Пт, 5 марта", "Март 2027", "05.03.2027"]);
        assert_eq!(forms("ja"), ["3月5日（金）", "2027年3月", "2027/03/05"]);
        assert_eq!(first_weekday(&text("pt")), Weekday::Sunday);
    }

    #[test]
    fn every_language_names_every_month_and_weekday() {
        for language in Language::all() {
            let count = |phrase| text(language.tag()).get(phrase).split(' ').count();
            let lists =
                ["date.weekdays", "date.months", "date.short-months", "date.months-after-a-day"];
            assert_eq!(lists.map(count), [7, 12, 12, 12], "{language:?}");
        }
    }
}
