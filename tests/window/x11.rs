//! A virtual X display, with a mouse and a keyboard.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::process::{Running, run, start};
use crate::screen::{Point, Screen};

pub struct X11 {
    name: String,
    _server: Running,
}

impl X11 {
    pub fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]);
        let mut server = start(xvfb.stdout(Stdio::piped()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self { name: format!(":{}", number.unwrap().unwrap()), _server: server }
    }

    pub fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        run(self.attach(Command::new(program).args(arguments.split(' '))))
    }
}

impl Screen for X11 {
    fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name)
    }

    fn pixels(&self) -> Vec<u8> {
        self.run("import", "-window root -depth 8 rgb:-")
    }

    fn press(&self, (x, y): Point) {
        self.run("xdotool", &format!("mousemove {x} {y} click 1"));
    }
}
