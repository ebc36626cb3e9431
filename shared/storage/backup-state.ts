/** What the window compares its database with. */
export interface BackupState {
  /** Counts the changes. A database with a lower one is behind. */
  position: number;
  /** The position that it is known to have reached once, unless that record is missing. */
  confirmed?: number;
  /** Records by table. */
  counts: Partial<Record<string, number>>;
  /** `repaired`: a damaged file was made up for by older ones. `incomplete`: some changes could not be read. */
  health: 'whole' | 'absent' | 'repaired' | 'incomplete';
}
