data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'moot_data')
