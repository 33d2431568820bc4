import { chromium } from "@playwright/test";

// The scripts set CHROMIUM to the browser on PATH. Without one, Playwright's own is used.
export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

export const launch = () => chromium.launch(launchOptions);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
