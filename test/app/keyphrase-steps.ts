import { addSource, button, createProject, goTo } from './steps';

const PARTS = ['rotor', 'blade', 'gearbox', 'tower', 'shaft', 'bearing'];
const FAULTS = ['fatigue', 'corrosion', 'vibration', 'erosion', 'wear'];
export const REPORTS = PARTS.flatMap((part) =>
  FAULTS.map((fault) => ({
    id: `${part}-${fault}`,
    title: `Report on ${part} ${fault}`,
    text: `We measure ${part} ${fault} in a wind turbine. An acoustic sensor finds ${part} ${fault} before the storm season.`,
    keyphrases: [`${part} ${fault}`, 'preventive maintenance'],
  })),
);

export const lines = (documents) => documents.map((each) => JSON.stringify(each)).join('\n');
export const phrases = (page) => page.getByRole('listbox', { name: 'Phrases' }).getByRole('option');
export const view = (page, name) => button(page.getByRole('group', { name: 'View' }), name).click();
export const field = (page, name) => page.getByRole('combobox', { name });

export async function open(app, documents = REPORTS) {
  await createProject(app.page, 'Project');
  await addSource(app, await app.writeFile('reports.jsonl', lines(documents)));
  await goTo(app.page, 'Keyphrases');
  await phrases(app.page).first().waitFor();
}
