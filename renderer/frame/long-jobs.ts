import { computed, onScopeDispose, shallowReactive, watch } from 'vue';
import { useProjects } from '../projects/store';
import { announce } from '../ui/notices';
import { useJob } from '../ui/use-job';

const jobs = shallowReactive(new Map<ReturnType<typeof useJob>, string>());

/** The names of the long jobs that are under way. */
export const runningJobs = computed(() => [...jobs].filter(([job]) => job.progress.value).map(([, name]) => name));

declare global {
  interface Window {
    /** The main process asks the user before it closes the window on any of these. */
    runningJobs?: () => string[];
  }
}
window.runningJobs = () => runningJobs.value;

/**
 * As `useJob`, for work that the user asked for and that belongs to the open project. It ends with that project or
 * with the calling component, and then says so. `name` starts a sentence: "Training".
 */
export function useLongJob(name: string) {
  const projects = useProjects();

  function interrupt(reason: string) {
    if (job.progress.value) announce(`${name} was cancelled, because you left ${reason}.`);
    job.cancel();
  }

  // Before the job's own clean-up, which would leave nothing to tell.
  onScopeDispose(() => {
    interrupt('its screen');
    jobs.delete(job);
  });
  const job = useJob();
  jobs.set(job, name);
  // At once, or it would cancel a job that starts just after a project is created.
  watch(
    () => projects.current?.id,
    () => interrupt('its project'),
    { flush: 'sync' },
  );
  return job;
}
