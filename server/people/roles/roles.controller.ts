import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { isAdmin, isStaff } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { Context, type RequestContext } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { CountedRole, CreateRole, RolesQuery, UpdateRole } from './roles.dto';
import { RolesService } from './roles.service';

@Controller('v1/roles')
export class RolesController {
  constructor(
    private readonly unitOfWork: UnitOfWork,
    private readonly roles: RolesService,
  ) {}

  @Get()
  @Allow(isStaff)
  @ReturnsList(CountedRole, 'Job roles, with the codes that powers follow')
  list(@Query() filter: RolesQuery): Promise<Page<CountedRole>> {
    return this.roles.list(filter);
  }

  @Post()
  @Allow(isAdmin)
  @Returns(CountedRole, 'Add a job role')
  create(@Context() context: RequestContext, @Body() input: CreateRole): Promise<One<CountedRole>> {
    return one(this.unitOfWork.run(context, (work) => this.roles.create(work, input)));
  }

  @Put(':id')
  @Allow(isAdmin)
  @Returns(CountedRole, 'Rename it; the codes HR, CEO, COO and ACCOUNTANT stay')
  update(
    @Context() context: RequestContext,
    @Param() { id }: IdParam,
    @Body() input: UpdateRole,
  ): Promise<One<CountedRole>> {
    return one(this.unitOfWork.run(context, (work) => this.roles.update(work, id, input)));
  }

  @Delete(':id')
  @Allow(isAdmin)
  @Returns(Done, 'Delete a job role that nobody holds')
  remove(@Context() context: RequestContext, @Param() { id }: IdParam): Promise<One<Done>> {
    return done(this.unitOfWork.run(context, (work) => this.roles.remove(work, id)));
  }
}
