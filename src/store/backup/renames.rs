//! Gives a backup's players the names that they have here, so that a restore undoes no rename.
//!
//! Nothing records a rename. It shows in the games that both sides have, under different names.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::games::identity;
use crate::games::Games;
use crate::store::amendment::{Amendment, seats_of_entry};
use crate::store::files::{Files, Result, transaction};
use crate::store::history::Lines;
use crate::store::journal::{JournalFile, stored_ids};
use crate::store::records::{Records, stage_amendment};

/// The renames of those among `their_names` who have no player here.
pub(super) async fn find(
    (here, theirs): (&Files, &Files),
    their_names: &[String],
    is_here: impl Fn(&str) -> bool,
) -> Result<Vec<Amendment>> {
    let absent: BTreeSet<&String> = their_names.iter().filter(|name| !is_here(name)).collect();
    if absent.is_empty() {
        return Ok(Vec::new());
    }
    // The seats of absent players, by game and seat, until they are found here.
    let (mut unmatched, mut lines) = (HashMap::new(), Lines::open(theirs, 0)?);
    while let Some(entry) = lines.next_game().await? {
        for (seat, name) in seats_of_entry(&entry).iter().enumerate() {
            unmatched.extend(absent.get(name).map(|&old| ((identity(&entry), seat), old)));
        }
    }
    let (mut heirs, mut lines) = (BTreeMap::<_, BTreeSet<_>>::new(), Lines::open(here, 0)?);
    while let Some(entry) = lines.next_game().await? {
        let seats = seats_of_entry(&entry).into_iter().enumerate();
        for (seat, name) in seats.filter(|(_, name)| !name.is_empty()) {
            if let Some(old) = unmatched.remove(&(identity(&entry), seat)) {
                heirs.entry(old).or_default().insert(name);
            }
        }
    }
    let rename = |(old, mut heirs): (&String, BTreeSet<String>)| {
        // Someone whom the backup knows may only have been given a game of a player who was then removed.
        if heirs.len() > 1 || unmatched.values().any(|&name| name == old) {
            heirs.retain(|heir| !their_names.contains(heir));
        }
        let to = heirs.pop_first().filter(|_| heirs.is_empty())?;
        Some(Amendment::Rename { name: old.clone(), to })
    };
    Ok(heirs.into_iter().filter_map(rename).collect())
}

/// Makes `rename` in the records and the saved games of the unpacked backup.
pub(super) async fn apply(theirs: &Files, games: Games, rename: &Amendment) -> Result<()> {
    let rewrite = Records::load(theirs, games).await?.rewrite()?;
    let mut transaction = stage_amendment(rewrite, rename).await?;
    for id in stored_ids(theirs)? {
        if let Some(journal) = JournalFile::open(theirs, games, &id)? {
            journal.stage(&mut transaction, rename)?;
        }
    }
    transaction.commit()?;
    transaction::finish_decided(theirs).await
}
