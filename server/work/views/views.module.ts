import { Module } from '@nestjs/common';
import { ProjectsModule } from '../projects/projects.module';
import { PinsController } from './pins.controller';
import { PinsService } from './pins.service';
import { ViewsController } from './views.controller';
import { ViewsReader } from './views.reader';
import { ViewsService } from './views.service';

@Module({
  imports: [ProjectsModule],
  controllers: [ViewsController, PinsController],
  providers: [ViewsReader, ViewsService, PinsService],
  exports: [PinsService],
})
export class ViewsModule {}
