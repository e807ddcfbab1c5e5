use super::*;

#[test]
fn a_link_is_found_in_a_message() {
    for text in [
        "Your move: “https://example.org/games/#classic%2Cb2%2Ca1”.",
        "Look at https://example.org/#classic,b2,a1, and tell me why.",
        "https://example.org/#classic%20b2%20a1 is where we are",
        "Hi,\n<https://example.org/#classic,b2,a1>\nAda",
        "[https://example.org/#classic,b2,a1](https://example.org/#classic,b2,a1)",
        "(example.org/#classic+b2+a1)!",
        "https%3A%2F%2Fexample.org%2F%23classic%2Cb2%2Ca1",
        "https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23classic%252Cb2%252Ca1&data=05",
        "See https://example.org/help#rules and then https://example.org/#b2,a1?",
        "https://example.org/#classic b2 a1",
        "https://example.org/#classic%20b2\n%20a1",
        "http://[::1]:8080/ada's_(games)/#classic,b2,a1",
        "[Game #1](https://example.org/#classic,b2,a1)",
        "https://example.org/#classic,b2,\na1",
    ] {
        opens(text, "classic b2 a1", &[]);
    }
    opens("https://a.org/#4%C3%974k4,d4", "4x4k4 d4", &[]);
    opens("https://a.org/#classic,b2 or https://a.org/#classic,a1", "classic b2", &[Remark::FirstOfSeveral(2)]);
}

#[test]
fn a_link_is_never_read_in_part() {
    for text in [
        "Try https://a.org/#classic b2 a1 now",
        "https://a.org/#b2,b2 https://a.org/#a1",
        "https://a.org/#b2,%ff",
        "https://a.org/#gomoku,h1\n0,i9",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn another_pages_fragment_or_query_is_no_game() {
    for end in [
        "",
        "#",
        "help#rules.",
        "#12",
        "#5",
        "#1,2",
        "#1-3",
        "bug?id=7#c3",
        "#a1b2c3",
        "#/h8i9g7j10",
        "#A1:B2",
        "#L10-L12",
        "wiki/Gomoku#Gomoku",
        "plans#ultimate",
        "#classic_cars",
        "#xo..x...o",
        "?g=gm+h8i9",
        "?q=classic,b2",
        "# 12",
    ] {
        refuses(&format!("See https://a.org/{end}"), ImportError::NoGameInLink);
        opens(&format!("https://a.org/{end}, or https://b.org/#classic,b2"), "classic b2", &[]);
    }
    for text in ["https://www.gomocalc.com/#/", "gomocalc.com/#/settings", "playok.com/p/?g=gm100000001.txt"] {
        refuses(text, ImportError::NoGameInLink);
    }
}

#[test]
fn links_of_playok_and_gomocalc_give_their_moves() {
    for text in ["See playok.com/p/?g=gm+a1b2#1.", "<https://www.playok.com/p/?g=gm%2Ba1b2&x=1>"] {
        opens(text, "gomoku-exact a1 b2", &[]);
    }
    for text in ["[here](https://www.gomocalc.com/#/a1b2).", "gomocalc.com/#/a1\nb2"] {
        opens(text, "gomoku a1 b2", &[]);
    }
    assert!(read("https://www.playok.com/p/?g=gm+h8i9zzg7#3").is_err());
}

#[test]
fn only_our_own_links_count_as_links() {
    let is_link = |text| read(text).unwrap().is_link;
    for text in [
        "Your move: https://a.org/#classic,b2.",
        "https://a.org/games/#gomoku",
        "https://a.org/index.html#classic",
        "https://a.org/#classic,o-first",
        "https://a.org/#classic,x-forfeits",
        "#classic%2Cb2",
    ] {
        assert!(is_link(text), "{text}");
    }
    for text in ["classic,b2", "# Round b2\nb2", "gomocalc.com/#/h8", "playok.com/p/?g=gm+h8", SGF, PLAYOK] {
        assert!(!is_link(text), "{text}");
    }
}
