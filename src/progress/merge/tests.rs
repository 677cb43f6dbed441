use super::*;

fn merged<T: Merge + Clone>(a: &T, b: &T) -> T {
    let mut both = a.clone();
    both.merge(b.clone());
    both
}

fn values(register: &Register<u8>) -> Vec<u8> {
    let mut values: Vec<u8> = register.revisions().iter().map(|it| it.value).collect();
    values.sort();
    values
}

fn edited(register: &Register<u8>, value: Option<u8>) -> Register<u8> {
    let mut register = register.clone();
    register.set(&mut Writer::default(), value);
    register
}

#[test]
fn an_edit_replaces_what_it_was_made_from_and_nothing_else() {
    let first = edited(&Register::default(), Some(1));
    let (second, rival) = (edited(&first, Some(2)), edited(&first, Some(3)));
    assert_eq!(values(&merged(&first, &second)), [2]);
    assert_eq!(values(&merged(&second, &rival)), [2, 3]);
    assert_eq!(values(&merged(&edited(&second, None), &first)), [0; 0]);
    assert_eq!(values(&merged(&edited(&second, None), &rival)), [3]);
}

#[test]
fn editing_one_revision_spares_an_earlier_one_by_the_same_writer() {
    let (mut writer, mut register) = (Writer::default(), Register::default());
    register.add(&mut writer, 1);
    register.add(&mut writer, 2);
    register.remove(|revision| revision.value == 2);
    assert_eq!(values(&merged(&register, &register)), [1]);
}

#[test]
fn revisions_of_unknown_descent_are_all_kept_until_a_later_deletion() {
    let [early, late] = [1, 3].map(|at| Register::from_unknown_writer(at, Some(at as u8)));
    let both = merged(&early, &late);
    assert_eq!(values(&both), [1, 3]);
    assert_eq!(values(&merged(&both, &Register::from_unknown_writer(2, None))), [3]);
}

#[test]
fn a_time_at_the_end_of_the_scale_stops_no_edit() {
    let (mut writer, mut register) =
        (Writer::default(), Register::from_unknown_writer(Millis::MAX, Some(0)));
    for value in 1..4 {
        register.set(&mut writer, Some(value));
        assert_eq!(values(&merged(&register, &register)), [value]);
    }
}

#[test]
fn two_choices_of_the_same_moment_are_settled_alike_on_both_sides() {
    let [a, b] = ["a", "b"].map(|value| Latest { at: 5, value });
    assert_eq!(merged(&a, &b), merged(&b, &a));
}
