import { type DynamicModule, Global, Module, type Type } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { RecordAudiences } from '../platform/realtime/record-audiences';
import { ProjectFinder } from '../platform/unit-of-work/project-writes';
import { ActivityRecorder } from './activity/activity-recorder';
import { ActivityController } from './activity/activity.controller';
import { ActivityReader } from './activity/activity.reader';
import { CommentAccess } from './comments/comment-access';
import { CommentKind } from './comments/comment.kind';
import { CommentsController } from './comments/comments.controller';
import { CommentsReader } from './comments/comments.reader';
import { CommentsService } from './comments/comments.service';
import { ReactionsService } from './comments/reactions.service';
import { FileAccess } from './files/file-access';
import { FileLinks } from './files/file-links';
import { FileRemover } from './files/file-remover';
import { FileSender } from './files/file-sender';
import { FilesController } from './files/files.controller';
import { Uploader } from './files/uploader';
import { HistoryReader } from './history/history.reader';
import { MailChoicesController } from './notifications/mail-choices.controller';
import { NotificationsController } from './notifications/notifications.controller';
import { NotificationsReader } from './notifications/notifications.reader';
import { NotificationsService } from './notifications/notifications.service';
import { Notifier } from './notifications/notifier';
import { Recipients } from './notifications/recipients';
import { KindRegistry } from './registry/kind-registry';
import { RecordsController } from './registry/records.controller';
import { RecordsReader } from './registry/records.reader';
import { SearchController } from './search/search.controller';
import { SearchReader } from './search/search.reader';
import { Eraser } from './trash/erase';
import { Restore } from './trash/restore';
import { TrashPurger } from './trash/trash-purger';
import { TrashController } from './trash/trash.controller';
import { TrashReader } from './trash/trash.reader';
import { CodeFinder } from '../platform/http/record-codes';
import { FollowsController } from './follows/follows.controller';
import { FollowsService } from './follows/follows.service';

const SHARED = [
  KindRegistry,
  RecordsReader,
  HistoryReader,
  CommentsReader,
  Eraser,
  // For the workers.
  ActivityRecorder,
  Notifier,
  NotificationsReader,
  FileRemover,
  TrashPurger,
];

/** What any kind gets from the registry. Global, since every domain has kinds. */
@Global()
@Module({
  imports: [DiscoveryModule],
  controllers: [
    RecordsController,
    ActivityController,
    CommentsController,
    FilesController,
    FollowsController,
    NotificationsController,
    MailChoicesController,
    SearchController,
    TrashController,
  ],
  providers: [
    ...SHARED,
    { provide: RecordAudiences, useExisting: RecordsReader },
    { provide: ProjectFinder, useExisting: RecordsReader },
    { provide: CodeFinder, useExisting: RecordsReader },
    FollowsService,
    ActivityReader,
    CommentKind,
    CommentAccess,
    CommentsService,
    ReactionsService,
    FileAccess,
    FileLinks,
    FileSender,
    Uploader,
    NotificationsService,
    Recipients,
    SearchReader,
    TrashReader,
    Restore,
  ],
  exports: [...SHARED, RecordAudiences, FileLinks],
})
export class RecordsModule {
  /** Takes the modules that export `ProjectPolicy` and `Viewers`. */
  static basedOn(...modules: Type[]): DynamicModule {
    return { module: RecordsModule, imports: modules, exports: modules };
  }
}
