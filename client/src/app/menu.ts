import { useRouter } from 'wouter';
import { t } from '@contract/message-text';
import { isClient, memberTypeOf } from '@contract/people';
import { MENU_SECTIONS, type MenuEntry } from '@/lib/registry/feature';
import { byOrder } from '@/lib/registry/registry';
import { useStudio } from '@/lib/studio';
import { findRoute, REGISTRY } from './features';

export type MenuLink = MenuEntry & { href: string };

const SECTION_TITLES: Partial<Record<MenuEntry['section'], string>> = {
  Request: t({ context: 'menu', template: 'Request' }),
  'Success Factors': t('Success Factors'),
  HR: t('HR'),
  'System Settings': t('System Settings'),
  Links: t('Links'),
};

export function useMenu(): { title?: string; entries: MenuLink[] }[] {
  const studio = useStudio();
  const { parser } = useRouter();
  const { me } = studio;
  if (!memberTypeOf(me.permissions)) return [];

  const links = REGISTRY.features
    .flatMap(({ menu }) => menu?.(studio) ?? [])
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
