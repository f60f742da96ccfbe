//! The party walks from one fight into the next, with its wounds and its bags.
//!
//! A fight keeps the party that it began with, those who sit it out included. So its save alone
//! tells how every hero stands, however long ago some of them last fought.

mod arrivals;
mod carry;
mod pairing;
mod record;
