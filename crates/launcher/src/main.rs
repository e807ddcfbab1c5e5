//! `tictactoe.com`. A prompt on Windows waits only for a console program, which the game cannot be, or a double click
//! would open a console. The prompt finds this before `tictactoe.exe`, and this waits for the game.

use std::process::{Command, exit};
use std::{env, io};

fn main() {
    exit(run_game().unwrap_or_else(|error| {
        eprintln!("tictactoe: cannot start tictactoe.exe, which must be in the same folder as tictactoe.com: {error}");
        1
    }))
}

fn run_game() -> io::Result<i32> {
    let mut game = Command::new(env::current_exe()?.with_file_name("tictactoe.exe"));
    if env::args_os().len() == 1 {
        // The window must outlive the terminal.
        return game.spawn().map(|_| 0);
    }
    #[cfg(windows)]
    end_game_with_launcher();
    Ok(game.args(env::args_os().skip(1)).status()?.code().unwrap_or(1))
}

/// Leaves Ctrl+C to the game, and has the game end if this is killed. Should a call fail, the game still runs.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has none of these calls")]
fn end_game_with_launcher() {
    use std::ptr::null;

    use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation, SetInformationJobObject,
    };
    use windows_sys::Win32::System::Threading::GetCurrentProcess;

    // A null handler ignores Ctrl+C too, but the game would inherit that setting.
    extern "system" fn ignore(_event: u32) -> i32 {
        1
    }
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    // SAFETY: `limits` is of the size and kind given and outlives its call, and a null job only makes the calls fail.
    unsafe {
        SetConsoleCtrlHandler(Some(ignore), 1);
        let (job, size) = (CreateJobObjectW(null(), null()), size_of_val(&limits) as u32);
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, (&raw const limits).cast(), size);
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
}
