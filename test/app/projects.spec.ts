import { expect, test } from './fixtures';
import { button, choose, createProject, listed, suggestions } from './steps';

test('the sample lands on suggestions', async ({ page }) => {
  await button(page, 'Open the sample').click();
  await expect(listed(page, 'Accepted')).toHaveText(['wages', 'jobs', 'economy']);
  await expect(suggestions(page).nth(10)).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('region', { name: 'Evidence' }).locator('mark').first()).toBeVisible();
});

test('projects are renamed, deleted and brought back, and the last one reopens in its theme', async ({ app, page }) => {
  await createProject(page, 'Wind');
  await choose(page, 'Switch project', 'Rename project…');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.type('طاقة <b>');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Switch project: طاقة <b>')).toBeVisible();
  await choose(page, 'Switch project', 'Delete project');
  await createProject(page, 'Food');
  await choose(page, 'Switch project', 'Bring back “طاقة <b>”');
  await choose(page, 'Settings', 'Dark');

  const reopened = await app.relaunch();
  await expect(reopened.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(button(reopened, 'Switch project: طاقة <b>')).toBeVisible();
  await choose(reopened, 'Switch project', 'Food');
  await expect(button(reopened, 'Switch project: Food')).toBeVisible();
});
