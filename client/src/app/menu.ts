import { Star } from 'lucide-react';
import { useRouter } from 'wouter';
import { t } from '@contract/message-text';
import { isClient, memberTypeOf } from '@contract/people';
import { MENU_SECTIONS, type MenuEntry } from '@/lib/registry/feature';
import { byOrder } from '@/lib/registry/registry';
import { useStudio } from '@/lib/studio';
import { findRoute, REGISTRY } from './features';
import { type Pin, pinsQuery } from '@/features/pins/queries';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';

export type MenuLink = MenuEntry & { href: string };

const SECTION_TITLES: Partial<Record<MenuEntry['section'], string>> = {
  Pinned: t('Pinned'),
  Request: t({ context: 'menu', template: 'Request' }),
  'Success Factors': t('Success Factors'),
  HR: t('HR'),
  'System Settings': t('System Settings'),
  Links: t('Links'),
};

const entryOfPin = (pin: Pin, order: number): MenuEntry => ({
  section: 'Pinned',
  order,
  label: pin.name,
  icon: Star,
  avatar: pin,
  ...(pin.kind === 'project'
    ? { path: paths.project(pin.id) }
    : { path: `${paths.work}?view=${pin.id}`, href: paths.view(pin.id) }),
});

export function useMenu(): { title?: string; entries: MenuLink[] }[] {
  const studio = useStudio();
  const { parser } = useRouter();
  const pins = useLive(pinsQuery).data ?? [];
  const { me } = studio;
  if (!memberTypeOf(me.permissions)) return [];

  const links = REGISTRY.features
    .flatMap(({ menu }) => menu?.(studio) ?? [])
    .concat(pins.map(entryOfPin))
    .map((entry) => ({
      ...entry,
      href: entry.href ?? entry.children?.[0]?.href ?? entry.path ?? '',
    }))
    .filter(({ isHidden }) => !isHidden)
    .filter(({ path, href }) => !path || findRoute(parser, href.split('?')[0] ?? '', me))
    .sort(byOrder);
  const linksIn = (name: MenuEntry['section']): MenuLink[] =>
    links.filter(({ section }) => section === name);

  if (isClient(me)) return [{ entries: [...linksIn('Main'), ...linksIn('Links')] }];
  return MENU_SECTIONS.map((name) => ({
    title: SECTION_TITLES[name],
    entries: linksIn(name),
  })).filter(({ entries }) => entries.length > 0);
}
