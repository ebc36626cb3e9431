import { expect, test } from './fixtures';
import { button, createProject, expectAccessible, goTo } from './steps';

test('Help opens the manual at the walk for the screen, with its pictures, links and search', async ({ app, page }) => {
  await createProject(page, 'Clay');
  await goTo(page, 'Analyse');
  const [manual] = await Promise.all([app.electron.waitForEvent('window'), button(page, 'Help').click()]);
  manual.on('console', (message) => message.type() === 'error' && app.errors.push(message.text()));
  const title = manual.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Measure with a dictionary');
  await expect(manual.getByRole('img').first()).toHaveJSProperty('naturalWidth', 1120);
  expect(await manual.evaluate(() => window.lexloom)).toBeUndefined();
  await expectAccessible(manual);

  await manual.getByRole('article').getByRole('link', { name: 'how the scores are worked out' }).click();
  await expect(manual.getByRole('heading', { name: 'Scores', exact: true })).toBeInViewport();
  await button(manual, 'Back').click();
  await expect(title).toHaveText('Measure with a dictionary');

  await manual.getByRole('searchbox').fill('dske');
  await manual.getByRole('navigation', { name: 'Results' }).getByRole('link', { name: 'Words used' }).click();
  await expect(manual.getByRole('article')).toContainText('Domain-Specific Keyword Extraction');

  await goTo(page, 'Gold');
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('manual').click());
  await expect(title).toHaveText('Run a study');
  expect(app.electron.windows()).toHaveLength(2);
});
