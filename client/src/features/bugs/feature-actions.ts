import { byId, idempotent } from '@/lib/api/client';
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
  const { api, ...writes } = useWrites<Feature>('feature');
  return {
    create: (name, key) =>
      writes.create(key, () =>
        api.POST('/v1/features', { body: { name, project_id: project.id }, ...idempotent(key) }),
      ),
    rename: (feature, name, seenName) =>
      writes.update(feature, {}, () =>
        api.PUT('/v1/features/{id}', {
          ...byId(feature.id),
          body: { name, expected: { name: seenName } },
        }),
      ),
    remove: (feature) =>
      writes.remove(feature, () => api.DELETE('/v1/features/{id}', byId(feature.id))),
  };
}
