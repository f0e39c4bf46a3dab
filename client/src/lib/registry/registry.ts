import { createContext, useContext } from 'react';
import type { Feature, FeatureRoute, KindConfig, Ordered } from './feature';

export interface Registry extends Required<Pick<Feature, 'projectTabs' | 'quickCreate'>> {
  features: Feature[];
  /** The more specific first, so that the order of the features does not matter. */
  routes: FeatureRoute[];
  kinds: Partial<Record<string, KindConfig>>;
}

export const byOrder = (a: Ordered, b: Ordered): number => a.order - b.order;

const countFixedSegments = ({ path }: FeatureRoute): number =>
  path.split('/').filter((segment) => /^\w/.test(segment)).length;

export function createRegistry(features: Feature[]): Registry {
  const kinds: Registry['kinds'] = {};
  for (const [kind, config] of features.flatMap((each) => Object.entries(each.kinds ?? {})))
    kinds[kind] = { ...kinds[kind], ...config };
  return {
    features,
    kinds,
    routes: features
      .flatMap(({ routes = [] }) => routes)
      .sort((a, b) => countFixedSegments(b) - countFixedSegments(a)),
    projectTabs: features.flatMap(({ projectTabs = [] }) => projectTabs).sort(byOrder),
    quickCreate: features.flatMap(({ quickCreate = [] }) => quickCreate).sort(byOrder),
  };
}

export const RegistryContext = createContext(createRegistry([]));

export const useRegistry = (): Registry => useContext(RegistryContext);
