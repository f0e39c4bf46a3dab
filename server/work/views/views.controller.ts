import { Controller } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { PageQuery } from '../../platform/http/paging';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { CreateView, UpdateView, View } from './views.dto';
import { ViewsReader } from './views.reader';
import { ViewsService } from './views.service';

@Controller('v1/views')
export class ViewsController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: View,
  reader: ViewsReader,
  service: ViewsService,
  list: { query: PageQuery, summary: 'My saved views, and those shared with my projects' },
  get: { summary: 'One saved view' },
  create: { body: CreateView, summary: 'Save a view of tasks and bugs' },
  update: { body: UpdateView, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a saved view' },
}) {}
