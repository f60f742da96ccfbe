//! What holds of any session's history.

use proptest::prelude::*;

use crate::command::{Command, parse};
use crate::session::Session;
use crate::testing::random::{self, cases, seeds};
use crate::testing::state;
use crate::text::Lang;

proptest! {
    #![proptest_config(cases(30))]

    #[test]
    fn undo_restores_exactly_and_the_command_again_rolls_the_same((seed, commands) in seeds(120)) {
        let mut session = random::setup(seed).start();
        let present = |session: &Session| {
            let history = &session.history;
            (history.fight.clone(), history.auto_answer.clone(), history.timeline.len(), state(session))
        };
        for seed in commands {
            let line = random::command(seed, session.fight());
            if matches!(parse(&line, session.fight()), Ok(Command::Undo | Command::Redo)) {
                continue;
            }
            let before = present(&session);
            let Ok(news) = session.run_line(&line, Lang::En) else {
                prop_assert_eq!(present(&session), before);
                continue;
            };
            let after = present(&session);
            for (step, expected) in [("undo", &before), ("redo", &after), ("undo", &before)] {
                session.run_line(step, Lang::En).unwrap();
                prop_assert_eq!(&present(&session), expected, "{} of {}", step, line);
            }
            prop_assert_eq!(session.run_line(&line, Lang::En), Ok(news));
            prop_assert_eq!(present(&session), after);
        }
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_twin_reopened_after_every_input_stays_equal((seed, commands) in seeds(90)) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("twin.fight");
        let mut session = random::setup(seed).start();
        random::setup(seed).start().save_as(&path).unwrap();
        for seed in commands {
            let line = random::command(seed, session.fight());
            let mut twin = Session::resume(&path).unwrap().session;
            prop_assert_eq!(&twin.history, &session.history);
            prop_assert_eq!(twin.run_line(&line, Lang::En), session.run_line(&line, Lang::En));
            prop_assert_eq!(&twin.history, &session.history);
        }
    }
}
