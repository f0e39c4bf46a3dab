import { t } from '@contract/message-text';
import { msg } from '@contract/messages';

export const CATALOGUE_WORDS = {
  role: {
    noun: msg('role'),
    create: t('New role'),
    remove: t('Delete role'),
    noMatch: t('No role matches'),
    empty: t('No roles yet'),
  },
  team: {
    noun: msg('team'),
    create: t('New team'),
    remove: t('Delete team'),
    noMatch: t('No team matches'),
    empty: t('No teams yet'),
  },
  tribe: {
    noun: msg('tribe'),
    create: t('New tribe'),
    remove: t('Delete tribe'),
    noMatch: t('No tribe matches'),
    empty: t('No tribes yet'),
  },
};

export type CatalogueKind = keyof typeof CATALOGUE_WORDS;
