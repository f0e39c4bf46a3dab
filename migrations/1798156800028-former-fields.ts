import { ForwardMigration } from './forward-migration';

/** The log holds what a record was before its latest conversion of this kind. */
const earlierValuesOf = (action: string): string => `(
  SELECT DISTINCT ON (entity_id) entity_id, old_data AS was FROM activity_logs
  WHERE action = '${action}' AND old_data IS NOT NULL ORDER BY entity_id, event_id DESC) log`;

export class FormerFields1798156800028 extends ForwardMigration {
  protected readonly statements = `
    -- What a converted record has no field for, until it is converted back.
    ALTER TABLE tasks ADD former_bug jsonb;
    ALTER TABLE bugs ADD former_task jsonb;

    UPDATE tasks SET former_bug = jsonb_build_object(
      'feature_id', was #> '{feature,id}',
      'severity', was -> 'severity',
      'release_item_id', was #> '{release_item,id}',
      'expected_result', was -> 'expected_result',
      'record_link', was -> 'record_link',
      'image_links', was -> 'image_links',
      'video_links', was -> 'video_links')
    FROM ${earlierValuesOf('bug.converted')} WHERE id = entity_id;

    -- The log does not name a task's series, and repeating outside it would make each copy twice.
    UPDATE bugs SET former_task = jsonb_build_object(
      'label', was -> 'label',
      'is_deliverable', was -> 'is_deliverable',
      'deliverable_name', NULL,
      'other_member_ids', jsonb_path_query_array(was, '$.assignees[1 to last].id'),
      'repeat_frequency', NULL,
      'series_id', NULL,
      'series_date', NULL)
    FROM ${earlierValuesOf('task.converted')} WHERE id = entity_id;
  `;
}
