//! A real window on a private X server. These need Xvfb, xdotool and setxkbmap.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::*;

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        // Asked to end rather than killed, it removes its socket.
        _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
        _ = self.0.wait();
    }
}

/// Runs `test` in a second run of the current test, on a display with no window manager.
fn on_a_display(test: impl FnOnce(Rig<Probe>)) {
    if is_second_run() {
        return test(Rig::new(Probe::new()).unwrap());
    }
    let options = "-displayfd 1 -nolisten tcp -noreset -screen 0 1400x800x24".split(' ');
    let xvfb =
        Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut server = Server(xvfb.expect("Xvfb is missing: scripts/test installs it"));
    let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    run_again(|test| test.env("DISPLAY", format!(":{number}")).env("SDL_VIDEODRIVER", "x11"));
}

impl Rig<Probe> {
    /// Runs a shell command, and returns the signals up to one that `is_last`.
    fn after(&mut self, command: &str, is_last: impl Fn(&Signal) -> bool) -> Vec<Signal> {
        assert!(Command::new("sh").args(["-c", command]).status().unwrap().success(), "{command}");
        self.run_until(|probe| probe.signals.iter().any(&is_last)).unwrap();
        self.heard()
    }
}

#[test]
fn keys_keep_their_place_and_caps_follow_the_layout() {
    // X calls the key that says Q on a US keyboard 24, Shift 50 and Caps Lock 66.
    on_a_display(|mut rig| {
        let [down, up] = tap(Device::Keyboard, "Q");
        let says = |cap| move |signal: &Signal| matches!(signal, Signal::Layout(caps) if caps.contains(&(key("Q"), cap)));
        assert!(says('Q')(&rig.frontend.signals[0]));
        rig.after("xdotool key 24", |signal| *signal == up);
        for (layout, cap) in [("fr", 'A'), ("ru", 'Й')] {
            rig.after(&format!("setxkbmap {layout}"), says(cap));
            for keys in ["24", "66 24", "50+24"] {
                assert!(
                    rig.after(&format!("xdotool key {keys}"), |signal| *signal == up)
                        .contains(&down)
                );
            }
        }
    });
}

#[test]
fn keys_write_text_only_while_a_name_is_typed() {
    on_a_display(|mut rig| {
        let [down, up] = tap(Device::Keyboard, "A");
        let typed = Signal::Typed("a".into());
        let signals = rig.after("xdotool key a", |signal| *signal == up);
        assert!(signals.contains(&down) && !signals.contains(&typed));
        assert!(
            !signals.contains(&Signal::Focused(false))
                && !signals.contains(&Signal::Visible(false))
        );
        rig.change(|probe| probe.wishes.typing = Some(Rect::new(0, 0, 90, 12)));
        assert!(rig.after("xdotool key a", |signal| *signal == up).contains(&typed));
    });
}

#[test]
fn losing_the_focus_releases_a_held_key() {
    on_a_display(|mut rig| {
        let [down, up] = tap(Device::Keyboard, "Left");
        rig.after("xdotool keydown Left", |signal| *signal == down);
        let hide = "xdotool search --name Gridcade windowunmap";
        assert!(rig.after(hide, |signal| *signal == Signal::Focused(false)).contains(&up));
    });
}

#[test]
fn a_resized_window_shows_the_whole_picture_centred() {
    on_a_display(|mut rig| {
        for (width, height, left, top) in [(1300, 740, 10, 10), (320, 200, 0, 10)] {
            let resize = format!("xdotool search --name Gridcade windowsize {width} {height}");
            rig.after(&resize, |signal| *signal == Signal::Resized(width, height));
            rig.change(|_| ());
            let (right, bottom) = (width as usize - left - 1, height as usize - top - 1);
            assert_eq!([rig.pixel(left, top - 1), rig.pixel(right, bottom + 1)], [0x102030; 2]);
            assert_eq!([rig.pixel(left + 2, top), rig.pixel(right, bottom)], [0xffffff; 2]);
        }
    });
}

#[test]
fn a_request_to_end_is_a_quit_signal() {
    on_a_display(|mut rig| {
        rig.after(&format!("kill {}", std::process::id()), |signal| *signal == Signal::Quit);
        assert!(rig.machine.wishes.quit);
    });
}

#[test]
fn without_a_display_one_line_says_so() {
    if !is_second_run() {
        return assert_eq!(run_again(|test| test).stderr, b"");
    }
    let message = crate::platform::run(&mut Probe::new()).unwrap_err();
    assert!(message.starts_with("no display") && !message.contains('\n'), "{message}");
}
