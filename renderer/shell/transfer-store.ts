import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import { unwrap } from '#shared/outcome';
import { rowsToMerge } from '#shared/storage/merge-project';
import { isProjectFile, PROJECT_FILTERS } from '#shared/storage/project-format';
import { recordsIn, storedIdsOf, type ProjectRecord } from '#shared/storage/project-records';
import { decodeRow, encodeRow, keyOf, union } from '#shared/storage/row';
import { UserError } from '#shared/user-error';
import { siftAgain } from '../corpus/sift';
import { useCorpus } from '../corpus/store';
import { rowsOfProject, writeRows } from '../db/database';
import { eraseProject } from '../db/erase-project';
import { readCheckedRows } from '../db/restore';
import { keepingFiles, releaseFiles } from '../db/stored-files';
import { call, choosePaths, saveProject } from '../engine';
import { useProjects } from '../projects/store';
import { openedPacket } from '../rate/packets';
import { counted } from '../ui/counts';
import { announce, notices, notify, notifyError } from '../ui/notices';
import { useJob, type JobControls } from '../ui/use-job';

/** Takes whole projects out of the app and into it. */
export const useTransfer = defineStore('transfer', () => {
  const projects = useProjects();
  const job = useJob();
  /** The deleted project that the user is asked about erasing. */
  const erasing = shallowRef<ProjectRecord>();
  let opening = Promise.resolve();
  watch(job.error, (message) => message && notifyError(message), { flush: 'sync' });

  // The notice of its deletion offers an Undo, which would bring back an empty shell.
  watch(erasing, () => {
    for (const notice of notices) if (notice.action) notices.delete(notice);
  });

  async function exportCurrent() {
    const project = projects.current;
    if (!project || job.progress.value) return;
    await job.run('Exporting the project', async (controls) => {
      const rows = rowsOfProject(await readCheckedRows(), project.id).map(encodeRow);
      const saved = await saveProject(project.name, rows, controls);
      if (saved?.missing.length === 0) notify(`Saved ${saved.path}`);
      else if (saved) announce(`Saved ${saved.path} without “${saved.missing.join('”, “')}”, which Lexloom has lost.`);
    });
  }

  async function importFile(path: string, controls: JobControls) {
    const arriving = (await call('unpackProject', { paths: [path] }, controls)).map(decodeRow);
    const [project] = recordsIn(arriving, 'projects');
    releaseFiles(...storedIdsOf(arriving));
    const rows = await readCheckedRows();
    const here = rowsOfProject(rows, project.id);
    const added = rowsToMerge(here, arriving);

    const others = new Set(rows.map(({ record }) => record.id));
    for (const { record } of here) others.delete(record.id);
    const own = new Set(rowsOfProject(arriving, project.id).map(keyOf));
    if (arriving.some((row) => !own.has(keyOf(row)) || others.has(row.record.id))) {
      throw new UserError(`${path}: holds records that are not its project's. Nothing was imported.`);
    }

    // Sources from both sides may share documents.
    const joinsSources = here.length > 0 && added.some(({ table }) => table === 'sources');
    const sifted = joinsSources ? await siftAgain(recordsIn(union(here, added), 'sources'), controls) : [];
    if (added.length > 0)
      await writeRows(
        union(
          added,
          sifted.map((record) => ({ table: 'sources', record })),
        ),
      );
    projects.open(project);
    openedPacket.value = undefined;
    // The file has also put back any text that was lost.
    if (here.length > 0 && useCorpus().indexError) void useCorpus().describe();
    if (here.length === 0) notify(`Opened “${project.name}”.`);
    else if (added.length > 0)
      notify(`“${project.name}” was already here, and gained ${counted(added.length, 'change')}.`);
    else notify(`“${project.name}” is already here, with all that the file holds.`);
  }

  /** One file at a time, however they arrive. */
  function open(paths: string[]): Promise<void> {
    for (const path of paths) {
      opening = opening.then(() =>
        job.run('Opening the project', (controls) => keepingFiles(() => importFile(path, controls))),
      );
    }
    return opening;
  }

  const choose = async () =>
    open(await choosePaths({ kind: 'file', title: 'Open a project', filters: PROJECT_FILTERS }));
  const openOffered = async () => open(unwrap(await window.lexloom.takeOfferedFiles()));

  async function erase({ id, name }: ProjectRecord) {
    // An import that is under way has files that no record names yet.
    useCorpus().cancelImport();
    await opening;
    await eraseProject(id);
    notify(`Erased “${name}”.`);
  }

  return {
    progress: job.progress,
    cancel: job.cancel,
    erasing,
    exportCurrent,
    choose,
    openOffered,
    erase,
    openDropped: (paths: string[]) => open(paths.filter(isProjectFile)),
  };
});
