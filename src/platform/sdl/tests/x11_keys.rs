//! The keyboard and the clipboard on a real X server.

use super::desktop::{in_openbox, on_a_display, shell};
use super::*;

fn held(key: Key) -> Signal {
    Signal::KeyHeld(Device::Keyboard, key)
}

#[test]
fn keys_keep_their_place_and_caps_follow_the_layout() {
    // X calls the key that says Q on a US keyboard 24, Shift 50 and Caps Lock 66.
    on_a_display(24, || {
        let mut rig = Rig::new(Probe::new()).unwrap();
        let [down, up] = tap(Device::Keyboard, Key::Q);
        let says = |cap| move |signal: &Signal| matches!(signal, Signal::Layout(caps) if caps.contains(&(Key::Q, cap)));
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
    on_a_display(24, || {
        let mut rig = Rig::probe();
        let [down, up] = tap(Device::Keyboard, Key::A);
        let typed = Signal::Typed("a".into());
        let signals = rig.after("xdotool key a", |signal| *signal == up);
        assert!(signals.contains(&down) && !signals.contains(&typed));
        assert!(
            !signals.contains(&Signal::Focused(false))
                && !signals.contains(&Signal::Visible(false))
        );
        rig.change(|probe| probe.requests.typing = Some(Rect::new(0, 0, 90, 12)));
        assert!(rig.after("xdotool key a", |signal| *signal == up).contains(&typed));
    });
}

#[test]
fn losing_the_focus_releases_a_held_key() {
    on_a_display(24, || {
        let mut rig = Rig::probe();
        let [down, up] = tap(Device::Keyboard, Key::Left);
        rig.after("xdotool keydown Left", |signal| *signal == down);
        let hide = "xdotool search --name Gridcade windowunmap";
        assert!(rig.after(hide, |signal| *signal == Signal::Focused(false)).contains(&up));
    });
}

#[test]
fn a_key_that_is_down_from_before_the_window_is_held_and_never_pressed() {
    on_a_display(24, || {
        shell("xdotool keydown Return keydown Shift_L");
        let mut rig = Rig::new(Probe::new()).unwrap();
        let [down, up] = tap(Device::Keyboard, Key::Enter);
        rig.run_until(|probe| probe.signals.contains(&held(Key::Enter))).unwrap();
        let signals = rig.after("xdotool keyup Return", |signal| *signal == up);
        assert!(signals.contains(&held(Key::LeftShift)) && !signals.contains(&down), "{signals:?}");
        assert_eq!(rig.after("xdotool key Return", |signal| *signal == up), [down, up]);
    });
}

#[test]
fn the_window_switcher_takes_the_keyboard_and_gives_it_back() {
    in_openbox(|| {
        let mut rig = Rig::in_front(|_| ());
        let [down, up] = tap(Device::Keyboard, Key::Left);
        rig.after("xdotool keydown Left", |signal| *signal == down);
        // Openbox lets go of the keyboard for an instant before its switcher takes it for good.
        shell("xdotool keydown Alt_L key Tab sleep 0.3");
        let is_focus = |signal: &&Signal| matches!(signal, Signal::Focused(_));
        let away = Some(&Signal::Focused(false));
        rig.run_until(|probe| probe.signals.iter().rfind(is_focus) == away).unwrap();
        assert!(rig.heard().contains(&up));
        shell("xdotool keyup Alt_L");
        let back = [Signal::Focused(true), held(Key::Left)];
        rig.run_until(|probe| probe.signals.windows(2).any(|pair| pair == back)).unwrap();
        rig.heard();
        assert!(!rig.after("xdotool keyup Left", |signal| *signal == up).contains(&down));
    });
}

#[test]
fn the_key_that_switches_vsync_is_not_pressed_again_in_the_new_window() {
    in_openbox(|| {
        let mut rig = Rig::in_front(|_| ());
        let [down, up] = tap(Device::Keyboard, Key::Enter);
        for vsync in [true, false, true] {
            rig.after("xdotool keydown Return", |signal| *signal == down);
            rig.change(|probe| probe.requests.vsync = vsync);
            rig.run_until(|probe| probe.signals.contains(&held(Key::Enter))).unwrap();
            let signals = rig.heard();
            assert!(!signals.contains(&down));
            assert!(!signals.iter().any(|signal| matches!(signal, Signal::Pointer(..))));
            assert_eq!(rig.after("xdotool keyup Return", |signal| *signal == up).last(), Some(&up));
        }
    });
}

#[test]
fn a_request_about_a_window_that_has_gone_does_not_end_the_program() {
    on_a_display(24, || {
        let mut rig = Rig::probe();
        shell("xdotool search --name Gridcade windowclose");
        rig.change(|probe| probe.palette = Palette::parse("white = #eeddcc"));
        rig.after(&format!("kill {}", std::process::id()), |signal| *signal == Signal::Quit);
    });
}

#[test]
fn text_is_copied_to_other_programs_and_pasted_from_them() {
    on_a_display(24, || {
        let mut rig = Rig::probe();
        rig.change(|probe| probe.copied = Some("龙 v115".into()));
        let mut reader = Command::new("sh");
        reader.args(["-c", "test \"$(xclip -o -selection clipboard)\" = '龙 v115'"]);
        let mut reader = reader.spawn().unwrap();
        rig.run_until(|_| reader.try_wait().unwrap().is_some()).unwrap();
        assert!(reader.wait().unwrap().success());

        // The last byte is not UTF-8.
        shell(r"printf 'Zoë\n李\377' | xclip -selection clipboard >/dev/null 2>&1");
        let is_text = |signal: &Signal| matches!(signal, Signal::Typed(_));
        let [_, done] = tap(Device::Keyboard, Key::F1);
        assert!(!rig.after("xdotool key ctrl+v F1", |signal| *signal == done).iter().any(is_text));
        rig.change(|probe| probe.requests.typing = Some(Rect::new(0, 0, 90, 12)));
        for chord in ["ctrl+v", "super+v", "shift+Insert"] {
            let mut signals =
                rig.after(&format!("xdotool key {chord} F1"), |signal| *signal == done);
            signals.retain(is_text);
            assert_eq!(signals, [Signal::Typed("Zoë 李\u{fffd}".into())], "{chord}");
        }
    });
}
