#include<stdio.h>
int a[20][20],v[20][20],n,m,len;
char way[400];

int go(int i,int j,int k)
{
	if(i<0||j<0||i>=n||j>=m) return 0;
	if(a[i][j]==1||v[i][j]==1) return 0;
	if(i==n-1&&j==m-1){ len=k; return 1; }
	v[i][j]=1;
	way[k]='D';
	if(go(i+1,j,k+1)) return 1;
	way[k]='R';
	if(go(i,j+1,k+1)) return 1;
	way[k]='L';
	if(go(i,j-1,k+1)) return 1;
	return 0;
}
int main()
{
	int i,j;
	printf("Enter number of rows and columns: ");
	scanf("%d%d",&n,&m);
	printf("Enter the maze (0 = free, 1 = blocked):\n");
	for(i=0;i<n;i++)
		for(j=0;j<m;j++)
			scanf("%d",&a[i][j]);
	if(go(0,0,0))
	{
		way[len]='\0';
		printf("The rat should move: %s\n",way);
	}
	else
		printf("Solution doesn't exist\n");
	return 0;
}
