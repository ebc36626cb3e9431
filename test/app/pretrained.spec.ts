import { once } from 'node:events';
import { createServer } from 'node:http';
import { distDir } from '../../build/locations';
import { findModel, modelsDir } from '../../electron/host/installed-model';
import { expect, test } from './fixtures';
import { field, open, phrases, view } from './keyphrase-steps';
import { button, goTo, startWith, suggestions } from './steps';

const DISHES = ['Suppe', 'Torte', 'Wurst', 'Nudeln', 'Kartoffeln', 'Butter'];
const OTHERS = ['Lampe', 'Straße', 'Regierung', 'Tasche', 'Brücke', 'Zeitung', 'Wolke', 'Kirche'];
const TEXTS = [...OTHERS, ...DISHES].map((word) => `Ich habe die ${word} heute nicht gesehen, und du auch nicht.`);

test('the model is offered for a language that needs it, and fetched only when asked for', async ({ app }) => {
  const asked = [];
  const hub = createServer((request, response) => {
    if (asked.push(request.url) === 1) response.writeHead(503).end();
    else response.write(Buffer.alloc(5e6));
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  app.env.HF_ENDPOINT = `http://127.0.0.1:${hub.address().port}`;
  const page = await app.relaunch();
  await startWith(app, TEXTS, 'Suppe,');
  const offer = page.getByRole('complementary', { name: 'Model of meaning' });
  await expect(offer).toBeVisible();
  expect(asked).toEqual([]);

  await button(offer, 'Download, 480 MB').click();
  await expect(offer.getByRole('alert')).toContainText('it answered 503');
  await button(offer, 'Download, 480 MB').click();
  await expect(offer).toContainText('1%');
  await button(offer, 'Cancel').click();
  await button(offer, 'Not now').click();
  await expect(offer).toHaveCount(0);
  await goTo(page, 'Corpus');
  await expect(page.getByRole('region', { name: 'Model of meaning' })).toContainText('Not installed');
  hub.close().closeAllConnections();
});

test('with the real model, German seeds bring their like from texts that tell nothing', async ({ app }) => {
  test.skip(!process.env.LEXLOOM_APP && !findModel(distDir), 'Needs `lexloom models add`');
  if (!process.env.LEXLOOM_APP) app.env.LEXLOOM_MODELS = modelsDir();
  const page = await app.relaunch();
  await startWith(app, TEXTS, 'Suppe, Nudeln,');
  for (const place of [0, 1]) await expect(suggestions(page).nth(place)).toContainText(new RegExp(DISHES.join('|')));
});

test('a keyphrase method that needs the model offers it, and ranks once it is there', async ({ app, page }) => {
  await open(app);
  await button(page, 'Method: Lexloom').click();
  await page.getByRole('menu').getByText('In context', { exact: true }).click();
  const offer = page.getByRole('complementary', { name: 'Model of meaning' });
  await expect(offer).toContainText('“In context” needs');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await view(page, 'Train');
  await field(page, 'Method').selectOption('in-context');
  await expect(button(offer, 'Download, 480 MB')).toBeVisible();
  await expect(button(page.getByRole('form', { name: 'Training' }), 'Train')).toBeDisabled();

  test.skip(!findModel(distDir), 'Needs `lexloom models add`');
  app.env.LEXLOOM_MODELS = modelsDir();
  const again = await app.relaunch();
  await goTo(again, 'Keyphrases');
  await expect(button(again, 'Method: In context')).toBeVisible();
  await expect(phrases(again).filter({ hasText: 'acoustic sensor' })).toBeVisible();
});
