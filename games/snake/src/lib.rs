//! Snake for Gridcade.
