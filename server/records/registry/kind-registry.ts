import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { EntityManager } from 'typeorm';
import { atComment, projectPath, recordPath } from '../../contract/pages';
import type { Viewer } from '../../contract/people';
import { factsOf, isDrawerKind, KIND_NAMES, type KindName } from '../../contract/record-kinds';
import { asSql, queryIds, ruleByValue, Sql, sql } from '../../platform/database/sql';
import { tableOf } from '../../platform/database/tables';
import { assertDefined, groupBy, idsOf } from '../../platform/utils/collections';
import { Kind, type RecordKind, type RecordRef } from './kind';

/** The parts of a provider that a fact in the list of kinds calls for. */
const NEEDS = {
  search: ['search', 'entity'],
  trash: ['trash', 'entity'],
  comments: ['columns', 'entity'],
  drawer: ['columns', 'entity'],
} as const;

function assertComplete(name: KindName, [kind, twin]: RecordKind[] = []): RecordKind {
  if (twin) throw new Error(`The kind ${name} has two providers`);
  if (typeof kind?.visibleTo !== 'function')
    throw new Error(`The kind ${name} needs a @Kind provider whose visibleTo says who may see it`);
  for (const fact of Object.keys(NEEDS) as (keyof typeof NEEDS)[]) {
    const missing = factsOf(name)[fact] && NEEDS[fact].find((part) => !kind[part]);
    if (missing) throw new Error(`The kind ${name} has ${fact}, so its provider needs ${missing}`);
  }
  if (kind.trash && !kind.trash.restore && !kind.trash.studio)
    throw new Error(`The kind ${name} has trash, so its provider needs trash.restore`);
  return kind;
}

type KindWith<Part extends keyof RecordKind> = RecordKind & Required<Pick<RecordKind, Part>>;

/** Every `@Kind` provider. `records/` builds its queries from these, and so imports no domain. */
@Injectable()
export class KindRegistry implements OnModuleInit {
  private kinds = new Map<KindName, RecordKind>();

  constructor(private readonly discovery: DiscoveryService) {}

  onModuleInit(): void {
    const providers = groupBy(this.discovery.getProviders({ metadataKey: Kind.KEY }), (each) =>
      this.discovery.getMetadataByDecorator(Kind, each),
    );
    const instancesOf = (name: KindName): RecordKind[] | undefined =>
      providers.get(name)?.map(({ instance }) => instance as RecordKind);
    this.kinds = new Map(KIND_NAMES.map((name) => [name, assertComplete(name, instancesOf(name))]));
  }

  get(name: KindName): RecordKind {
    return assertDefined(this.kinds.get(name));
  }

  having<Part extends keyof RecordKind>(part: Part): [KindName, KindWith<Part>][] {
    return [...this.kinds].filter((entry): entry is [KindName, KindWith<Part>] => !!entry[1][part]);
  }

  tableOf(name: KindName): Sql {
    return tableOf(assertDefined(this.get(name).entity));
  }

  /** For rows that name a record by its kind and id. Whether the viewer sees its project is not checked. */
  visibleTo(viewer: Viewer, kind: Sql, id: Sql, among = KIND_NAMES): Sql {
    return ruleByValue(
      kind,
      among.map((name) => [name, this.get(name).visibleTo(viewer, id)]),
    );
  }

  /** Keeps the items whose viewer may know of their record, given that they see its project. */
  async filterVisible<Item extends { viewer: Viewer; kind: KindName; id: string }>(
    manager: EntityManager,
    items: Item[],
  ): Promise<Item[]> {
    const visible = new Set<Item>();
    for (const group of groupBy(items, ({ viewer, kind }) => `${viewer.id} ${kind}`).values()) {
      const { viewer, kind } = assertDefined(group[0]);
      const rule = this.get(kind).visibleTo(viewer, sql`asked.id`);
      const asked = sql`SELECT id FROM unnest(${idsOf(group)}::uuid[]) AS asked (id) WHERE ${asSql(rule)}`;
      const ids = new Set(rule instanceof Sql ? await queryIds(manager, asked) : []);
      for (const item of group) if (rule === true || ids.has(item.id)) visible.add(item);
    }
    return items.filter((item) => visible.has(item));
  }

  linkTo(name: KindName, record: RecordRef): string {
    const link = this.get(name).link?.(record);
    if (link) return link;
    const project_id = assertDefined(record.project_id);
    return isDrawerKind(name)
      ? recordPath(name, { id: record.id, project_id })
      : projectPath(project_id, factsOf(name).tab);
  }

  linkToComment(name: KindName, record: RecordRef, commentId: string): string {
    return atComment(
      this.get(name).comments?.link?.(record) ?? this.linkTo(name, record),
      commentId,
    );
  }
}
