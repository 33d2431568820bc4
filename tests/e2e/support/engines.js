// The Firefox and the WebKit that people install, behind one small interface. Playwright would
// need its own patched builds.
import { spawn } from "node:child_process";

import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const launchFirefox = () => puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });

async function firefox() {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 800 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { ArrowRight: Key.ARROW_RIGHT, PageDown: Key.PAGE_DOWN, Escape: Key.ESCAPE };

async function webkit() {
  const port = await findFreePort("127.0.0.1");
  const url = `http://127.0.0.1:${port}`;
  // In a group of its own, so that the display and the browser end with it.
  const program = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", process.env.WEBKIT, `--port=${port}`, "--host=127.0.0.1"], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-program.pid);
  try {
    await waitForServer(url, 30_000);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
    await driver.manage().window().setRect({ width: 1000, height: 900 });
    return {
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      clickAt: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
      press: async (key) => (await driver.findElement(By.css(":focus, body:not(:focus-within)"))).sendKeys(WEBDRIVER_KEYS[key] ?? key),
      close: () => driver.quit().finally(stop),
    };
  } catch (fault) {
    stop();
    throw fault;
  }
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };
