//! The two crates that do all the cryptography. SPAKE2 turns the code into a strong key without
//! sending it. Noise proves that both sides have that key, and then seals every packet.

use snow::{Builder, HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::net::code::Code;
use crate::net::limits::MAX_DATAGRAM;

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
const GUEST: &[u8] = b"gridcade guest";
const HOST: &[u8] = b"gridcade host";

/// The length of either half of SPAKE2.
pub(super) const HALF_LENGTH: usize = 33;

/// Both sides have the same one only if they have the same code.
pub(super) type Key = [u8; 32];

/// One side of SPAKE2, waiting for the other's half.
pub(super) struct Exchange(Spake2<Ed25519Group>);

impl Exchange {
    /// The guest's side, and the half to send.
    pub(super) fn of_guest(code: &Code) -> (Self, Vec<u8>) {
        let password = Password::new(code.as_str());
        let (side, half) = Spake2::start_a(&password, &Identity::new(GUEST), &Identity::new(HOST));
        (Self(side), half)
    }

    /// The host's side, and the half to send.
    pub(super) fn of_host(code: &Code) -> (Self, Vec<u8>) {
        let password = Password::new(code.as_str());
        let (side, half) = Spake2::start_b(&password, &Identity::new(GUEST), &Identity::new(HOST));
        (Self(side), half)
    }

    pub(super) fn finish(self, other_half: &[u8]) -> Option<Key> {
        self.0.finish(other_half).ok()?.try_into().ok()
    }
}

/// One side of the Noise handshake. The guest writes first.
pub(super) struct Handshake(Box<HandshakeState>);

impl Handshake {
    pub(super) fn of_guest(key: &Key) -> Option<Self> {
        Some(Self(Box::new(builder(key)?.build_initiator().ok()?)))
    }

    pub(super) fn of_host(key: &Key) -> Option<Self> {
        Some(Self(Box::new(builder(key)?.build_responder().ok()?)))
    }

    pub(super) fn write(&mut self, payload: &[u8]) -> Option<Vec<u8>> {
        filled(|buffer| self.0.write_message(payload, buffer))
    }

    /// A message that fails leaves the handshake as it was.
    pub(super) fn read(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        filled(|buffer| self.0.read_message(message, buffer))
    }

    pub(super) fn into_cipher(self) -> Option<Cipher> {
        self.0.into_stateless_transport_mode().ok().map(Box::new).map(Cipher)
    }
}

/// Seals and opens packets, in any order. No counter may be sealed with twice.
pub(super) struct Cipher(Box<StatelessTransportState>);

impl Cipher {
    pub(super) fn seal(&self, counter: u64, plain: &[u8]) -> Option<Vec<u8>> {
        filled(|buffer| self.0.write_message(counter, plain, buffer))
    }

    pub(super) fn open(&self, counter: u64, sealed: &[u8]) -> Option<Vec<u8>> {
        filled(|buffer| self.0.read_message(counter, sealed, buffer))
    }
}

fn builder(key: &Key) -> Option<Builder<'_>> {
    Builder::new(NOISE.parse().ok()?).psk(0, key).ok()
}

fn filled(fill: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>) -> Option<Vec<u8>> {
    let mut buffer = [0; MAX_DATAGRAM];
    let length = fill(&mut buffer).ok()?;
    Some(buffer[..length].to_vec())
}
