import type { Feature } from '@/lib/api/types';
import { useWrites } from '@/lib/live/writes';
import { useProject } from '../projects/project-context';

export interface FeatureActions {
  create: (name: string, idempotencyKey: string) => Promise<Feature>;
  rename: (feature: Feature, name: string, seenName: string) => Promise<Feature>;
  remove: (feature: Feature) => Promise<unknown>;
}

export function useFeatureActions(): FeatureActions {
  const { project } = useProject();
  const writes = useWrites('feature', '/v1/features');
  return {
    create: (name, key) => writes.create(key, { name, project_id: project.id }),
    rename: (feature, name, seenName) =>
      writes.update(feature, { name, expected: { name: seenName } }),
    remove: (feature) => writes.remove(feature),
  };
}
