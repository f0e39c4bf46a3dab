import { createRegistry } from '@/lib/registry/registry';

const features = [
  {
    routes: [{ path: '/projects/:id/*?' }],
    projectTabs: [{ order: 20, value: 'bugs' }],
    kinds: { goal: { icon: 'target' } },
  },
  {
    routes: [{ path: '/projects/create' }],
    projectTabs: [{ order: 10, value: 'goals' }],
    kinds: { goal: { Drawer: 'drawer' } },
  },
];

it.each([[features], [features.toReversed()]])(
  'does not depend on the order of features',
  (list) => {
    const { routes, projectTabs, kinds } = createRegistry(list);
    expect(routes.map(({ path }) => path)).toEqual(['/projects/create', '/projects/:id/*?']);
    expect(projectTabs.map(({ value }) => value)).toEqual(['goals', 'bugs']);
    expect(kinds).toEqual({ goal: { icon: 'target', Drawer: 'drawer' } });
  },
);
