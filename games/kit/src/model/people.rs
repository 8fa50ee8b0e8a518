//! Making room for people in a match, whatever its options for that are called.

use super::Setup;

impl Setup {
    /// Sets the options that say who plays so that `count` people do, if they can say that. Seats
    /// that were given an [occupant](Self::set_occupant) keep theirs.
    pub fn set_people(&mut self, count: u8) {
        let ids = self.mode().seat_options;
        let id = ids.people.unwrap_or(ids.bot_level);
        let Some(option) = self.mode().options.iter().find(|option| option.id == id) else { return };
        let choices = option.menu_values().into_iter().filter_map(|value| {
            let mut other = self.clone();
            other.try_set(id, &value.to_string()).ok().map(|()| other)
        });
        let mut candidates = std::iter::once(self.clone()).chain(choices);
        if let Some(fitting) = candidates.find(|setup| setup.people().count() == count.into()) {
            *self = fitting;
        }
    }
}
