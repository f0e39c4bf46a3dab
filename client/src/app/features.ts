import { matchRoute, type Parser } from 'wouter';
import type { Profile } from '@/lib/api/types';
import type { Feature, FeatureRoute } from '@/lib/registry/feature';
import { createRegistry } from '@/lib/registry/registry';

export const REGISTRY = createRegistry(
  Object.values(
    import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'feature' }),
  ),
);

/** The route that shows this path to this member, if they may open one. */
export const findRoute = (parser: Parser, path: string, me: Profile): FeatureRoute | undefined =>
  REGISTRY.routes.find(
    ({ isFor, path: pattern }) => isFor(me) && matchRoute(parser, pattern, path)[0],
  );

/** Before it is known who may open it. */
export const routeAt = (parser: Parser, path: string): FeatureRoute | undefined =>
  REGISTRY.routes.find(({ path: pattern }) => matchRoute(parser, pattern, path)[0]);
