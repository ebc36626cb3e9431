import { expect, test } from './fixtures';
import { goTo, suggestions } from './steps';
import { openProject } from './storage-steps';

/** The controls that reach beyond the window or a pane that hides them, or that lie under something else. */
const hiddenControls = (page) =>
  page.evaluate(() => {
    const faults = document.querySelector('main').scrollWidth > innerWidth ? ['The screen scrolls sideways'] : [];
    for (const control of document.querySelectorAll('main :is(button, input, select, [role=tab], [role=radio])')) {
      if (!control.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { left, right, top, height } = control.getBoundingClientRect();
      const isReached = (x) => control.contains(document.elementFromPoint(x, top + height / 2));
      const hasPannedScreen = [...document.querySelectorAll('main, main *')].some(
        (pane) => pane.scrollLeft > 0 && pane.contains(control) && !pane.querySelector(':scope > table'),
      );
      if (right - left > 8 && (hasPannedScreen || !isReached(left + 4) || !isReached(right - 4))) {
        faults.push(control.ariaLabel ?? control.textContent.trim());
      }
    }
    return faults;
  });

test('at the smallest size, no control of any screen is cut off or covered, with a notice showing', async ({
  app,
  page,
}) => {
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    window.setSize(...window.getMinimumSize());
  });
  await openProject(app);
  await goTo(page, 'Lexicon');
  await suggestions(page).first().waitFor();
  await app.drop(await app.writeFile('broken.lexloom', 'no project'));
  await expect(page.getByRole('alert')).toBeVisible();
  app.errors.length = 0;

  const faults = {};
  for (const screen of ['Corpus', 'Lexicon', 'Graph', 'Keyphrases', 'Analyse', 'Rate', 'Gold', 'Compare']) {
    await goTo(page, screen);
    const tabs = page.locator('main header').first().locator('[role=group] > [aria-pressed]');
    for (let tab = 0; tab < Math.max(1, await tabs.count()); tab++) {
      if (tab > 0) await tabs.nth(tab).click();
      await expect(page.locator('main [aria-busy=true]')).toHaveCount(0);
      const found = await hiddenControls(page);
      if (found.length > 0) faults[`${screen}, view ${tab + 1}`] = found;
    }
  }
  expect(faults).toEqual({});
});
