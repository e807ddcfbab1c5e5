import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

// A name for loopback that the browser does not trust, as it would not a machine at home.
const HOME_NETWORK = "--host-resolver-rules=MAP home.test 127.0.0.1";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // Every wait is for a state. These limits only end a run that has hung.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 420, height: 680 },
    screenshot: "only-on-failure",
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: ["--disable-quic", HOME_NETWORK],
    },
  },
});
