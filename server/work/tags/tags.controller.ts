import { Controller } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { Tag, TagsQuery, CreateTag, UpdateTag } from './tags.dto';
import { TagsReader } from './tags.reader';
import { TagsService } from './tags.service';

@Controller('v1/tags')
export class TagsController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: Tag,
  reader: TagsReader,
  service: TagsService,
  list: { query: TagsQuery, summary: 'Tags for tasks and bugs, by name' },
  get: { summary: 'One tag' },
  create: { body: CreateTag, summary: 'Create a tag, in a project or studio-wide' },
  update: { body: UpdateTag, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a tag, and take it off every task and bug' },
}) {}
